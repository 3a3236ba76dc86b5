import { ACTIONS, type Found } from './finding.js';

/** A wrong offset would clean the wrong text and let the right one through, so it stops the request. */
export function checkMatches(key: string, matches: readonly Found[], text: string): readonly Found[] {
  const given: unknown = matches;
  if (!Array.isArray(given)) throw new TypeError(`find() of the guard "${key}" must return an array.`);
  for (const match of matches) {
    if (typeof match?.rule !== 'string') throw new TypeError(`The guard "${key}" gave a match with no rule.`);
    const { start, end, action } = match;
    if (action !== undefined && !ACTIONS.includes(action))
      throw new TypeError(`The guard "${key}" gave a match whose action is none of ${ACTIONS.join(', ')}.`);
    if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end < start || end > text.length) {
      throw new RangeError(
        `The guard "${key}" gave the offsets ${Number(start)} to ${Number(end)} for a text of length ${text.length}.`,
      );
    }
  }
  return matches;
}
