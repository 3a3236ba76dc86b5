import type { Match } from '@phpclaw/core';
import { passages } from '@phpclaw/normalize';
import { DASHES, DIGIT } from './numbers.js';
import type { PiiType, Span, TypeName } from './pii-type.js';
import { Reading, type Source } from './reading.js';
import { STEP, type Steps } from './steps.js';

// Every value but an address has four digits with no letter between them.
export const MAY_HOLD_ANCHOR = new RegExp(
  String.raw`[@\uFE6B\uFF20]|:[\da-fA-F]{0,4}:|[${DIGIT}](?:[^a-z${DIGIT}]*[${DIGIT}]){3}`,
);
const LONG_NUMBER = String.raw`(?=(?:[ ./()${DASHES}]{0,3}\d){6})`;
const IBAN_HEAD = String.raw`(?<=[a-z]{2}\d)(?=\d[ -]?[a-z\d]{4})`;
const DOTTED_QUAD = String.raw`(?=\d{0,2}\.\d{1,3}\.\d{1,3}\.\d)`;
const ANCHOR = new RegExp(
  String.raw`@|:(?=[\da-f]{0,4}:)|\d(?<!\d\d)(?:${LONG_NUMBER}|${IBAN_HEAD}|${DOTTED_QUAD})`,
  'g',
);
const COLUMN_GAP = /\s\s/;

/** Whether the text around a value says that it is something else. */
type Veto = (type: TypeName, reading: Reading, span: Span) => boolean;

/** The values of these types, in order. */
export function* findBasic(source: Source, types: readonly PiiType[], veto?: Veto): Steps<Match[]> {
  const matches: Match[] = [];
  const { text } = source.view;
  for (const passage of passages(text)) {
    if (!MAY_HOLD_ANCHOR.test(text.slice(passage.start, passage.end))) continue;
    const reading = new Reading(source, passage);
    for (let from = 0; from < reading.text.length; from = addMatches(reading, from, types, veto, matches)) yield;
  }
  return matches;
}

/**
 * Asks each type at the next few anchors, and gives where to go on. The first type to answer takes the value, so no
 * number is reported twice.
 */
function addMatches(
  reading: Reading,
  from: number,
  types: readonly PiiType[],
  veto: Veto | undefined,
  matches: Match[],
): number {
  const { text } = reading;
  ANCHOR.lastIndex = from;
  for (let count = 0; count < STEP; count++) {
    if (!ANCHOR.test(text)) return text.length;
    const offset = ANCHOR.lastIndex - 1;
    const anchor = text[offset] === '@' ? 'at-sign' : text[offset] === ':' ? 'colon' : 'number';
    for (const type of types) {
      const span = type.anchor.includes(anchor) ? type.read(text, offset, reading) : undefined;
      if (!span || veto?.(type.name, reading, span)) continue;
      if (type.singleSpaced && text[offset - 1] !== '+' && COLUMN_GAP.test(reading.written(...span))) continue;
      const { start, end } = reading.place(...span);
      // An address is read backwards from its at sign, so it may take in a number found before it.
      while (start <= (matches.at(-1)?.start ?? -1)) matches.pop();
      matches.push({ rule: type.name, start: Math.max(start, matches.at(-1)?.end ?? 0), end });
      ANCHOR.lastIndex = span[1];
      break;
    }
  }
  return ANCHOR.lastIndex;
}
