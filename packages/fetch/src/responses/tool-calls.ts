import { exactJson } from '@phpclaw/core';
import { isJson, type Json } from '../api.js';
import type { Call } from '../calls.js';
import { readMark, REFUSED } from '../marks.js';

/** The field that holds the arguments of each kind of call that an application runs. */
const ARGUMENTS = new Map<unknown, string>([
  ['function_call', 'arguments'],
  ['custom_tool_call', 'input'],
  ['computer_call', 'action'],
  ['local_shell_call', 'action'],
  ['shell_call', 'action'],
  ['apply_patch_call', 'operation'],
  ['tool_search_call', 'arguments'],
]);

/** The events that stream a call's arguments, without their last word. */
export const ARGUMENT_EVENTS = new Map<unknown, string>([
  ['function_call', 'response.function_call_arguments'],
  ['custom_tool_call', 'response.custom_tool_call_input'],
]);

// After `previous_response_id` only the result comes back, so the reason also travels in the call's id.
const BEFORE_REASON = `~${REFUSED}~`;

/** The kinds of call that the vendor always runs itself. */
const VENDORS_CALLS = new Set<unknown>([
  'web_search_call',
  'file_search_call',
  'code_interpreter_call',
  'mcp_call',
  'image_generation_call',
  'multi_agent_call',
  'clock_call',
]);

export const isUnknownCall = ({ type }: Json): boolean =>
  typeof type === 'string' && type.endsWith('_call') && !ARGUMENTS.has(type) && !VENDORS_CALLS.has(type);

function argumentsField(item: Json): string {
  if (item.type === 'computer_call' && item.actions) return 'actions';
  return ARGUMENTS.get(item.type) ?? [...ARGUMENTS.values()].find((field) => field in item) ?? 'arguments';
}

/** A call of an unknown kind may be the application's if it has arguments, and an id to answer it by. */
export function isOwnCall(item: Json): boolean {
  const { type, execution, environment } = item;
  if (execution === 'server' || (isJson(environment) && environment.type === 'container_reference')) return false;
  return ARGUMENTS.has(type) || (isUnknownCall(item) && 'call_id' in item && argumentsField(item) in item);
}

export const isAbandoned = (item: Json): boolean =>
  isOwnCall(item) && (item.status === 'incomplete' || item.status === 'failed');

/** The fields of a call that are judged, or that pair it with its result. */
export const judgedFields = (item: Json): string[] => ['call_id', 'name', 'namespace', argumentsField(item)];

export function asCall(item: Json): Call {
  const id = item.call_id as string | undefined;
  const field = argumentsField(item);
  const written = item[field] ?? '';
  const isText = typeof written === 'string';
  const rename: Call['rename'] = ({ name, args, reason }) =>
    Object.assign(item, { name, [field]: args, call_id: reason === undefined ? id : `${id}${BEFORE_REASON}${reason}` });
  return {
    id,
    // A built-in tool goes by its item's type.
    name: (item.name as string | undefined) ?? (item.type as string).replace(/_call$/, ''),
    args: isText ? written : exactJson.stringify(written),
    allow: (args) => (item[field] = isText ? args : exactJson.parse(args)),
    rename: ARGUMENT_EVENTS.has(item.type) ? rename : undefined,
  };
}

/** Turns a marked call, or the result of a refused one, back into what the model should read. */
export function unmarkItem(item: Json): Json {
  const marked = typeof item.call_id === 'string' ? item.call_id : '';
  const end = marked.indexOf(BEFORE_REASON);
  const plain = end < 0 ? item : { ...item, call_id: marked.slice(0, end) };
  if (end >= 0 && 'output' in item) return { ...plain, output: marked.slice(end + BEFORE_REASON.length) };
  const field = argumentsField(item);
  const mark = readMark(item.name, item[field]);
  return mark ? { ...plain, name: mark.toolName, [field]: mark.input } : plain;
}

/** The events of a whole call. */
export function callEvents(item: Json): Json[] {
  const done = { type: 'response.output_item.done', item };
  const stem = ARGUMENT_EVENTS.get(item.type);
  if (!stem) return [{ type: 'response.output_item.added', item }, done];
  const field = argumentsField(item);
  return [
    { type: 'response.output_item.added', item: { ...item, status: 'in_progress', [field]: '' } },
    { type: `${stem}.delta`, item_id: item.id, delta: item[field] },
    { type: `${stem}.done`, item_id: item.id, name: item.name, [field]: item[field] },
    done,
  ];
}
