// With `streamFunctionCallArguments`, Vertex AI sends a call's arguments as values at JSON paths.
import { ProviderException } from '@phpclaw/core';
import { isJson, type Json } from '../api.js';
import { listOf } from './parts.js';

const PATH_STEP = /\.([^.[]+)|\[(\d+)\]|\['([^']*)'\]|\["([^"]*)"\]/gy;

const unreadable = (): Error =>
  new ProviderException('google.generate_content', "a call's arguments cannot be put together.");

function keysOf(path: unknown): (string | number)[] {
  const steps = typeof path === 'string' && path.startsWith('$') ? [...path.slice(1).matchAll(PATH_STEP)] : [];
  if (steps.length === 0 || `$${steps.map(([step]) => step).join('')}` !== path) throw unreadable();
  return steps.map(([, dotted, index, single, double]) => (index ? Number(index) : (dotted ?? single ?? double)!));
}

function addValue(args: Json, { jsonPath, stringValue, numberValue, boolValue }: Json): void {
  const keys = keysOf(jsonPath);
  let holder: unknown = args;
  for (const [at, key] of keys.entries()) {
    const fits = typeof key === 'number' ? Array.isArray(holder) && key <= holder.length : isJson(holder);
    if (!fits || key === '__proto__') throw unreadable();
    const node = holder as Json;
    const before = Object.hasOwn(node, key) ? node[key] : undefined;
    if (at < keys.length - 1) holder = node[key] = before ?? (typeof keys[at + 1] === 'number' ? [] : {});
    else if (typeof stringValue === 'string') node[key] = (typeof before === 'string' ? before : '') + stringValue;
    else node[key] = numberValue ?? boolValue ?? null;
  }
}

/** Adds a piece to its call, which may be the piece itself. Says whether more will follow. */
export function addToCall(call: Json, { partialArgs, willContinue, args }: Json): boolean {
  if (isJson(args) && args !== call.args) call.args = { ...(call.args as Json), ...args };
  for (const piece of listOf(partialArgs).filter(isJson)) addValue((call.args ??= {}) as Json, piece);
  delete call.partialArgs;
  delete call.willContinue;
  return Boolean(willContinue);
}
