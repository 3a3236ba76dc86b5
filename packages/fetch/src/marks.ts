// A call that must not run now is renamed to a tool that nobody has, and what it was travels in its arguments. It is then
// part of the history, and is turned back before the model reads it.
import { exactJson, RefusalMark } from '@phpclaw/core';
import { isJson } from './api.js';
import { parseJson } from './body.js';

export const REFUSED = RefusalMark.toolName;
export const PENDING = 'phpclaw_pending';

/** The name and the arguments that a call gets. `reason` is set on a refusal, and takes the place of its result. */
export type Mark = { name: string; args: string; reason?: string };

/** A call as the model wrote it. */
export type Unmarked = { toolName: string; input: string; reason?: string };

type Written = { name: string; args: string };
type Question = { args: string; reason: string; ticket: string; expiresAt?: string };

export function refusalMark({ name, args }: Written, reason: string): Mark {
  return { name: REFUSED, args: RefusalMark.write({ toolName: name, input: args, reason }), reason };
}

/** `args` have their real values, for the person to see. */
export function pendingMark(written: Written, { args, reason, ticket, expiresAt }: Question): Mark {
  const fields = { name: written.name, args: parseJson(args) ?? args, reason, ticket, expiresAt, input: written.args };
  return { name: PENDING, args: exactJson.stringify(fields) };
}

/** What a call in a history stands for, if it is one of those. */
export function readMark(toolName: unknown, args: unknown): Unmarked | undefined {
  if (toolName === REFUSED) return RefusalMark.read(args);
  const mark = toolName === PENDING && (typeof args === 'string' ? parseJson(args) : args);
  if (!isJson(mark) || typeof mark.name !== 'string' || typeof mark.input !== 'string') return undefined;
  return { toolName: mark.name, input: mark.input };
}
