import { payload } from './file.js';
import { content, data, each, json, opaque, prose, quoted, record, returned, settings, shaped } from './rules.js';
import { binary, replyNotes, word } from './rules.js';
import { isNode, shape, type Rule, type Shapes, type Traits } from './shape.js';

const media = { file_id: word, detail: word, prompt_cache_breakpoint: settings };

export const annotations = quoted(each(record({ file_id: word, container_id: word })));

export const RESPONSES_PARTS = {
  input_text: shape({ text: prose, prompt_cache_breakpoint: settings }),
  output_text: shape({ text: prose, annotations, logprobs: replyNotes }),
  summary_text: shape({ text: prose }),
  reasoning_text: shape({ text: prose }),
  input_image: shape({ image_url: payload, ...media }),
  computer_screenshot: shape({ image_url: payload, ...media }),
  input_audio: shape({ audio_url: payload, format: word, ...media }),
  input_file: shape({ file_data: payload, file_url: payload, filename: data, ...media }),
} satisfies Shapes;

export const RESPONSES_MESSAGE = { id: opaque, status: word, phase: word };

const item = { id: opaque, status: word };
const step = { ...item, call_id: opaque, caller: settings };
const named = { name: word, namespace: word };
const mcp = { ...item, ...named, server_label: word, approval_request_id: opaque };
const safetyChecks = each(record({ id: opaque }));

/** A built-in tool goes by its item's type: `web_search_call` is a call of `web_search`. */
const CALL: Traits = {
  speaker: 'assistant',
  call: ({ call_id, id, name, type }) => [call_id ?? id, name ?? String(type).replace(/_call$/, '')],
};
const VENDORS_CALL: Traits = { ...CALL, isAnswered: true };
const OUTPUT: Traits = { speaker: 'tool', call: ({ call_id, id }) => [call_id ?? id] };
const OWN: Traits = { speaker: 'assistant' };

/** What stands in a chat beside its messages. */
export const RESPONSES_ITEMS = {
  reasoning: shape({ ...item, summary: content, content, encrypted_content: opaque }, OWN),
  compaction: shape({ ...item, encrypted_content: opaque }, OWN),
  compaction_trigger: shape({}, OWN),
  item_reference: shape(item, OWN),
  function_call: shape({ ...step, ...named, arguments: json }, CALL),
  function_call_output: shape({ ...step, output: content }, OUTPUT),
  custom_tool_call: shape({ ...step, ...named, input: data }, CALL),
  custom_tool_call_output: shape({ ...step, output: content }, OUTPUT),
  computer_call: shape({ ...step, action: data, actions: data, pending_safety_checks: safetyChecks }, CALL),
  computer_call_output: shape({ ...step, output: content, acknowledged_safety_checks: safetyChecks }, OUTPUT),
  local_shell_call: shape({ ...step, action: data }, CALL),
  local_shell_call_output: shape({ ...step, output: json }, OUTPUT),
  shell_call: shape({ ...step, action: data, environment: record({ container_id: word }) }, CALL),
  shell_call_output: shape({ ...step, output: data }, OUTPUT),
  apply_patch_call: shape({ ...step, operation: data }, CALL),
  apply_patch_call_output: shape({ ...step, output: prose }, OUTPUT),
  tool_search_call: shape({ ...step, execution: word, arguments: json }, CALL),
  tool_search_output: shape({ ...step, execution: word, tools: data }, OUTPUT),
  program: shape({ ...step, code: data, fingerprint: opaque }, CALL),
  program_output: shape({ ...step, result: prose }, OUTPUT),
  file_search_call: shape({ ...item, queries: data, results: returned(each(record({ file_id: word }))) }, VENDORS_CALL),
  web_search_call: shape({ ...item, action: record({ sources: returned(data) }) }, VENDORS_CALL),
  image_generation_call: shape({ ...item, result: binary }, CALL),
  code_interpreter_call: shape(
    { ...item, container_id: word, code: data, outputs: returned(each(record({ url: payload }))) },
    VENDORS_CALL,
  ),
  mcp_call: shape({ ...mcp, arguments: json, output: returned(prose), error: returned(prose) }, VENDORS_CALL),
  mcp_list_tools: shape({ ...mcp, tools: data, error: prose }, { speaker: 'tool' }),
  mcp_approval_request: shape({ ...mcp, arguments: json }, CALL),
  mcp_approval_response: shape({ ...mcp, reason: data }, { speaker: 'user' }),
} satisfies Shapes;

export const itemOfType = (type: unknown): Shapes[string] | undefined =>
  typeof type === 'string' && Object.hasOwn(RESPONSES_ITEMS, type) ? (RESPONSES_ITEMS as Shapes)[type] : undefined;

const outputMessage = shape({ ...RESPONSES_MESSAGE, role: word, content });

/** The output of a response, as LangChain keeps it within a message. */
export const outputItems: Rule = each((value, place, scope, holder) => {
  const isOutput = isNode(value) && scope.speaker === 'assistant';
  return (isOutput ? shaped(itemOfType(value.type) ?? outputMessage) : data)(value, place, scope, holder);
});
