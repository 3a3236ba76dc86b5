import type { Limits } from './limits.js';
import { fieldAt, mapStrings, type Place } from './map-strings.js';
import type { Masks } from './masks.js';
import { Restorer, type RestoreOptions } from './restorer.js';

const HOLDS_URL = /(?:url|uri|href|link|src|endpoint)s?$/i;

export const holdsUrl = (place: Place | undefined): boolean => HOLDS_URL.test(fieldAt(place) ?? '');

/** Digits that a number could not hold stay a string. */
const plainNumber = (digits: string): unknown => (String(Number(digits)) === digits ? Number(digits) : digits);

/** Copies a text or a structure with its values put back. `optionsFor` is asked once for each string. */
export function restoreValue(
  masks: Masks,
  root: unknown,
  limits: Limits,
  optionsFor: (text: string, place: Place | undefined) => RestoreOptions,
  readNumber: (digits: string) => unknown = plainNumber,
): unknown {
  const key = (text: string, place: Place | undefined): string =>
    new Restorer(masks, { isUrl: holdsUrl(place), ...optionsFor(text, place) }).end(text);

  function value(text: string, place: Place | undefined): unknown {
    const restored = key(text, place);
    const wasNumberHere = restored !== text && masks.notes('in field').has(`${text} ${fieldAt(place)}`);
    return wasNumberHere ? readNumber(restored) : restored;
  }
  return mapStrings(root, { value, key }, limits);
}
