import { payload } from './file.js';
import { content, data, each, isModel, opaque, prose, quoted, reasoning, record, settings } from './rules.js';
import { binary, encrypted, fromVendorsTool, hasSignature, signature, unlessSigned, word } from './rules.js';
import { isNode, shape, type Node, type Rule, type Shape, type Shapes, type Traits } from './shape.js';

const cached = { cache_control: settings };
const TOOL: Traits = { speaker: 'tool' };

export const citations = quoted(each(record({ encrypted_index: encrypted, file_id: word })));

const source = { media_type: word, url: payload, file_id: word };
const inlineSource = record({ media_type: word, data, content });
const encodedSource = record({ ...source, data: payload });
const documentSource: Rule = (value, ...at) =>
  (isNode(value) && (value.type === 'text' || value.type === 'content') ? inlineSource : encodedSource)(value, ...at);

const toolUse = shape(
  { id: opaque, name: word, toolset_name: word, server_name: word, input: data, caller: settings, ...cached },
  { call: ({ id, name }) => [id, name] },
);

const toolResult = shape(
  { tool_use_id: opaque, content, status: word, toolset_name: word, caller: settings, ...cached },
  { speaker: 'tool', call: ({ tool_use_id }) => [tool_use_id] },
);

/** A summary is all that is left of its turns, and the vendor also takes one that is not signed. */
function dropBrokenSignature(summary: Node, original: Node): void {
  const isChanged = summary.content !== original.content || summary.tool_changes !== original.tool_changes;
  if (isChanged && hasSignature(summary)) delete summary.signature;
}

const run = { content, stdout: data, stderr: data };

export const ANTHROPIC_PARTS = {
  text: shape({ text: prose, citations, ...cached }),
  image: shape({ source: record({ ...source, data: binary }), transformations: settings, ...cached }),
  document: shape({ source: documentSource, title: data, context: data, citations: settings, ...cached }, TOOL),
  search_result: shape({ source: data, title: data, content, citations: settings, ...cached }, TOOL),
  container_upload: shape({ file_id: word, ...cached }),
  thinking: shape({ thinking: reasoning(hasSignature), signature }),
  redacted_thinking: shape({ data: signature }),
  compaction: shape(
    {
      content: unlessSigned(hasSignature, content),
      tool_changes: unlessSigned(hasSignature, data),
      encrypted_content: signature,
      signature,
      ...cached,
    },
    { when: (_, at) => isModel(at), finish: dropBrokenSignature },
  ),
  tool_use: toolUse,
  server_tool_use: toolUse,
  mcp_tool_use: toolUse,
  tool_result: toolResult,
  // What the server's own tools return. Their other results hold nothing but data.
  web_search_result: shape({ title: data, url: data, page_age: data, encrypted_content: encrypted }, TOOL),
  web_fetch_result: shape({ content, url: data, retrieved_at: data }, TOOL),
  code_execution_result: shape(run, TOOL),
  bash_code_execution_result: shape(run, TOOL),
  encrypted_code_execution_result: shape({ ...run, encrypted_stdout: encrypted }, TOOL),
  advisor_redacted_result: shape({ encrypted_content: encrypted, stop_reason: word }, TOOL),
  code_execution_output: shape({ file_id: word }, TOOL),
  bash_code_execution_output: shape({ file_id: word }, TOOL),
  text_editor_code_execution_view_result: shape(
    { file_type: word, content: fromVendorsTool(binary) },
    { speaker: 'tool', when: ({ file_type }) => file_type === 'image' || file_type === 'pdf' },
  ),
} satisfies Shapes;

/** Each server tool has a type of its own, such as `web_search_tool_result`. */
export const SERVER_TOOL_RESULT = {
  ...toolResult,
  when: ({ type }) => typeof type === 'string' && type.endsWith('_tool_result'),
} satisfies Shape;
