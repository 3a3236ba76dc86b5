import { FoldedText } from './folded-text.js';
import { Shared } from './share.js';

const folds = new Shared((text) => new FoldedText(text));

/**
 * Undoes the disguises of a text: compatibility forms, invisible characters, accents, look-alikes, case and spacing.
 * @example
 * const folded = fold(' J\u0430il\u200bbreak');
 * folded.text; // 'jailbreak'
 * folded.span(0, 4); // { start: 1, end: 5 }
 */
export function fold(text: string): FoldedText {
  if (typeof text !== 'string') throw new TypeError(`Only a string can be folded, but got ${typeof text}.`);
  return folds.of(text);
}
