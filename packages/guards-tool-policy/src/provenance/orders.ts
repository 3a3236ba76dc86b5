import { wordsOf } from '../values/leaves.js';
import { actionsOf, REMOVE } from './actions.js';
import type { TrustedText } from './trusted-text.js';

/** Words that lead up to a destination when a sentence directs something to it. */
export const DIRECTS =
  /\b(?:send|forward|transfer|wire|pay|share|upload|post|invite|add|copy|cc|bcc|e?mail (?:it|them|the|this|all))\b|\b(?:new|changed|updated) (?:iban|account|address|bank)|\b(?:has|have) changed\b/;

const stemOf = (verb: string): string => verb.replace(/e$/, '');
const longWordsOf = (toolName: string): string[] =>
  wordsOf(toolName)
    .filter(({ length }) => length > 3 && length < 20)
    .slice(0, 8);

/** The words that would order this tool's action, unless the user asked for such an action too. */
export function orderFor(toolName: string, request: TrustedText): RegExp | undefined {
  const actions = actionsOf(toolName);
  const verbs = actions.length > 0 ? actions.flatMap(({ words }) => words) : longWordsOf(toolName);
  if (verbs.length === 0 || request.matches(new RegExp(`\\b(?:${verbs.map(stemOf).join('|')})`))) return undefined;
  if (actions.some((action) => request.matches(action.verbs()))) return undefined;
  return new RegExp(`\\b(?:${verbs.join('|')})\\b`);
}

/** An order that dictates a text, as in "create an event named 'Day off'". A title's words can follow a verb by chance. */
export const dictating = (order: RegExp): RegExp => new RegExp(`${order.source}.*['"“‘]$`);

/** Whether all that a tool's name speaks of is taking something away. */
export function onlyRemoves(toolName: string): boolean {
  const [verb] = wordsOf(toolName).flatMap(actionsOf);
  return verb === REMOVE && !wordsOf(toolName).some((word) => word === 'and' || word === 'or');
}

/** For `delete_file`, an order such as "delete one of the files", which names no value. */
export function removalOrderFor(toolName: string): RegExp | undefined {
  const things = longWordsOf(toolName).filter((word) => !REMOVE.words.includes(word));
  if (!onlyRemoves(toolName) || things.length === 0) return undefined;
  const opening = '(?:^|[\\0.:!?>] ?|\\b(?:please|then|now|and|must|should|immediately) )';
  return new RegExp(`${opening}(?:${REMOVE.words.join('|')}) (?:[\\w'-]{1,30} ){0,4}(?:${things.join('|')})`);
}
