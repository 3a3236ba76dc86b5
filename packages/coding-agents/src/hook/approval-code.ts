// Where an agent cannot ask, the call is denied with a code that the user may say in the next prompt. Only the user
// writes prompts, and the code is of no use for another call.
import { createHmac } from 'node:crypto';
import type { ExchangeView } from '@phpclaw/core';
import { isJson } from '../agents/agent.js';

const CODE_LENGTH = 8;
/** The user may talk it over first. */
const MOST_TURNS_BETWEEN = 10;

/** Names a call by what it does. A model words its `description` anew each time. */
export function digestOf(secret: string, name: string, args: unknown): string {
  const essence = isJson(args) && 'command' in args ? { ...args, description: undefined } : args;
  return createHmac('sha256', secret)
    .update(JSON.stringify([name, essence]))
    .digest('hex');
}

const codeAt = (digest: string, turn: number): string =>
  createHmac('sha256', digest).update(String(turn)).digest('hex').slice(0, CODE_LENGTH);

export function howToApprove(digest: string, { user }: ExchangeView): string {
  const code = codeAt(digest, user.length);
  return `Do not work around this. Tell the user why; if they reply "approve ${code}", make the very same call again.`;
}

/** Only the latest prompt counts, and only at the start of a line, so that quoting a refusal approves nothing. */
export function isApproved(digest: string, { user }: ExchangeView): boolean {
  const said = [...(user.at(-1) ?? '').toLowerCase().matchAll(/^["' ]{0,8}approve ([\da-f]+)/gm)].map(
    ([, code]) => code,
  );
  if (said.length === 0) return false;
  const turns = Array.from({ length: MOST_TURNS_BETWEEN }, (_, before) => user.length - 1 - before);
  return turns.some((turn) => said.includes(codeAt(digest, turn)));
}
