import { endOfString } from '../support/exact-json.js';
import { parseJson } from '../support/parse-json.js';
import { mapStrings, type Place } from '../text/map-strings.js';
import type { Inspection } from './inspection.js';
import type { Passage } from './passage.js';
import type { Piece } from './piece.js';

// A short plain name is part of the shape. Any other key may be data: an address, a token or a planted sentence.
const PLAIN_NAME = /^(?:[a-z_$@][\w$-]{0,14}|\d{1,6})$/i;

/** `cleaned` is for once the guards have run. */
export type Structure = { pieces: Piece[]; cleaned: () => unknown };

/** Adds each string of a value as a piece. Throws a `GuardException` past a limit. */
export function addValue(inspection: Inspection, passage: Passage, value: unknown, place?: Place): Structure {
  const { limits } = inspection.policy;
  const pieces: Piece[] = [];
  function map(
    root: unknown,
    visit: (text: string, at: Place | undefined) => string,
    number?: (digits: string) => void,
  ): unknown {
    // The names of tool arguments come from the tool's own schema.
    const key = (text: string, at: Place): string => (PLAIN_NAME.test(text) ? text : visit(text, at));
    return mapStrings(
      root,
      { value: visit, key: passage.stage === 'tool_arguments' ? undefined : key, number },
      limits,
      place,
    );
  }
  const copy = map(
    value,
    (text, at) => pieces[pieces.push(inspection.add(text, passage, at)) - 1]!.text,
    (digits) => passage.numbers.push(digits),
  );
  function cleaned(): unknown {
    let next = 0;
    return pieces.some(({ edited }) => edited) ? map(copy, () => pieces[next++]!.cleaned(inspection.vault)) : copy;
  }
  return { pieces, cleaned };
}

/** The same for the strings in a JSON text, which are swapped where they stand, so that its numbers keep their digits. */
export function addJson(inspection: Inspection, passage: Passage, json: unknown, place: Place): Structure {
  if (typeof json !== 'string' || parseJson(json) === undefined) return addValue(inspection, passage, json, place);
  const literals: { piece: Piece; start: number; end: number }[] = [];
  const colon = /\s*:/y;
  let holder = place;
  for (let start = json.indexOf('"'); start >= 0;) {
    const end = (colon.lastIndex = endOfString(json, start));
    const text = JSON.parse(json.slice(start, end)) as string;
    const isKey = colon.test(json);
    if (isKey) holder = { parent: place, key: text };
    if (!isKey || !PLAIN_NAME.test(text)) literals.push({ piece: inspection.add(text, passage, holder), start, end });
    start = json.indexOf('"', end);
  }
  function cleaned(): string {
    let [written, copied] = ['', 0];
    for (const { piece, start, end } of literals.filter(({ piece }) => piece.edited)) {
      written += (json as string).slice(copied, start) + JSON.stringify(piece.cleaned(inspection.vault));
      copied = end;
    }
    return written + (json as string).slice(copied);
  }
  return { pieces: literals.map(({ piece }) => piece), cleaned };
}
