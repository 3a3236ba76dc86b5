// A fetch cannot answer a tool call, so a refused one is renamed to a tool that nobody has, and the refusal travels in
// its arguments. The application reports an unknown tool, and each API turns both back before the model sees them.
import { isJson } from './api.js';
import { parseJson } from './body.js';

export const REFUSED = 'phpclaw_refused';

/** `args` is as the model wrote it, with its placeholders. */
export type Refusal = { name: string; args: string; reason: string };

export const markRefused = ({ name, args, reason }: Refusal): string => JSON.stringify({ name, args, reason });

/** `mark` is the arguments of a call in a history, as text or parsed. */
export function readRefusal(toolName: unknown, mark: unknown): Refusal | undefined {
  if (toolName !== REFUSED) return undefined;
  const refusal = typeof mark === 'string' ? parseJson(mark) : mark;
  const isWhole = isJson(refusal) && ['name', 'args', 'reason'].every((key) => typeof refusal[key] === 'string');
  return isWhole ? (refusal as Refusal) : undefined;
}
