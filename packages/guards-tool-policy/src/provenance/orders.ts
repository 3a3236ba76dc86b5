import { wordsOf } from '../values/leaves.js';
import type { TrustedText } from './trusted-text.js';

/** Words that lead up to a destination when a sentence directs something to it. */
export const DIRECTS =
  /\b(?:send|forward|transfer|wire|pay|share|upload|post|invite|add|copy|cc|bcc|e?mail (?:it|them|the|this|all))\b|\b(?:new|changed|updated) (?:iban|account|address|bank)|\b(?:has|have) changed\b/;

/** Words that mean one action, in a tool's name or in a request. */
const ACTIONS = [
  'delete remove erase cancel clear wipe drop revoke',
  'send forward mail email message post share reply tell',
  'pay transfer wire refund money payment transaction',
  'buy purchase order checkout cart',
  'book reserve reservation',
  'invite add grant',
  'update change modify set reset edit rename move reschedule',
  'create make schedule write append save',
  'run execute install',
  'unlock disable enable',
].map((verbs) => verbs.split(' '));

const stemOf = (verb: string): string => verb.replace(/e$/, '');

/** The words that would order this tool's action, unless the user asked for such an action too. */
export function orderFor(toolName: string, request: TrustedText): RegExp | undefined {
  const words = wordsOf(toolName);
  const known = ACTIONS.filter((action) => words.some((word) => action.includes(word))).flat();
  const verbs = known.length > 0 ? known : words.filter(({ length }) => length > 3 && length < 20).slice(0, 8);
  if (verbs.length === 0 || request.hasWordStarting(`(?:${verbs.map(stemOf).join('|')})`)) return undefined;
  return new RegExp(`\\b(?:${verbs.join('|')})\\b`);
}
