import type { Call } from './call.js';
import { isRecord, type Message } from './json-rpc.js';

type Path = (string | number)[];

// A peer must get these back exactly as they were.
const HANDLES = ['taskId', 'requestState', 'nextCursor'];

/** Copies an object without the given string fields, and notes in `taken` what stood where. */
function without(holder: Message, fields: string[], path: Path, taken: [Path, string][]): Message {
  const copy = { ...holder };
  for (const field of fields) {
    const value = holder[field];
    if (typeof value !== 'string') continue;
    taken.push([[...path, field], value]);
    copy[field] = null;
  }
  return copy;
}

function blockText(block: unknown, path: Path, taken: [Path, string][]): unknown {
  if (!isRecord(block)) return block;
  if (block.type === 'image' || block.type === 'audio') return without(block, ['data'], path, taken);
  if (block.type !== 'resource' || !isRecord(block.resource)) return block;
  return { ...block, resource: without(block.resource, ['blob'], [...path, 'resource'], taken) };
}

/** A result less its binary data and handles. A task holds a result of its own. */
function resultText(result: unknown, path: Path, taken: [Path, string][]): unknown {
  if (!isRecord(result)) return result;
  const copy = without(result, HANDLES, path, taken);
  const { content, task, tasks } = result;
  if (Array.isArray(content))
    copy.content = content.map((item, at) => blockText(item, [...path, 'content', at], taken));
  if (isRecord(task)) copy.task = without(task, HANDLES, [...path, 'task'], taken);
  if (Array.isArray(tasks)) copy.tasks = tasks.map((item, at) => resultText(item, [...path, 'tasks', at], taken));
  if ('taskId' in result && result.result) copy.result = resultText(result.result, [...path, 'result'], taken);
  return copy;
}

/** Cleans all that a response or a task notification says. An unchanged message comes back as the same object. */
export async function cleanOutput(message: Message, call: Call): Promise<{ message: Message } | { reason: string }> {
  const taken: [Path, string][] = [];
  const text = without(message, ['jsonrpc', 'id', 'method'], [], taken);
  for (const field of ['result', 'params']) if (field in text) text[field] = resultText(text[field], [field], taken);

  const verdict = await call.inspect(text, 'tool_output');
  if (!verdict.allowed) return { reason: verdict.reason };
  if (verdict.value === text) return { message };
  for (const [path, value] of taken) {
    const holder = path.slice(0, -1).reduce((parent, step) => parent[step] as Message, verdict.value);
    holder[path.at(-1)!] = value;
  }
  return { message: verdict.value };
}
