import type { Match, ScanContext } from '@phpclaw/core';
import { CharacterClass, findCells, unwrap } from '@phpclaw/normalize';
import { findInFields, mayHoldField } from './fields/find-in-fields.js';
import { findBasic, MAY_HOLD_ANCHOR } from './find-basic.js';
import { findLabelled, LONGEST_VALUE, LOOK_AHEAD } from './labelled/find-labelled.js';
import { findLabels } from './labelled/find-labels.js';
import { isLookAlike } from './look-alikes.js';
import { findFormatted, findUnbroken } from './national/find-formatted.js';
import { DIGIT } from './numbers.js';
import type { PiiType } from './pii-type.js';
import { decoded, Reading, type Source } from './reading.js';
import { respelled } from './respell.js';
import { finish, gather, type Steps } from './steps.js';
import { findUnspacedEmails } from './types/unspaced-email.js';

const MONTH = '[JFMASONDjfmasond][aepucoAEPUCO][A-Za-z]{1,7}';
// Every value has three digits close together, or is a date such as "1 May 79".
const DIGITS = new RegExp(
  String.raw`[${DIGIT}](?:(?:(?:[^a-z${DIGIT}]{0,3}|[a-z]{1,2})[${DIGIT}]){2}|(?:[a-z]{2})?\W?(?:of )?(?:${MONTH})?\W{0,2}\d\d)`,
  'g',
);
const MAY_HOLD_VALUE = new RegExp(`${MAY_HOLD_ANCHOR.source}|${DIGITS.source}`);
const SIGNS_OF_A_VALUE = new CharacterClass(new RegExp(String.raw`[${DIGIT}@\uFE6B\uFF20:]`));

const mayHoldValue = (text: string): boolean => SIGNS_OF_A_VALUE.mayBeIn(text) && MAY_HOLD_VALUE.test(text);

const BEFORE_DIGITS = 128 + LONGEST_VALUE;
const AFTER_DIGITS = LONGEST_VALUE + LOOK_AHEAD;
const LONG_TEXT = 32_000;
const LONGEST_FIELD = 64;
// A card's number is often followed by its expiry date and its code, with no label.
const EXPIRY_AND_CODE =
  /^([ ,;|/]{1,3}(?:exp[a-z]{0,7}\W{1,3})?(?:0[1-9]|1[0-2]) ?[ /|-] ?(?:20)?\d\d[ ,;|/]{1,3}(?:code\W{1,3})?)\d{3,4}(?![\w%]|[.,/:-]\d)/i;

/** The stretches of a text around its numbers. */
function readingsOf(source: Source): Reading[] {
  const { text } = source.view;
  const stretches: { start: number; end: number }[] = [];
  DIGITS.lastIndex = 0;
  for (let found; (found = DIGITS.exec(text));) {
    const [start, end] = [Math.max(0, found.index - BEFORE_DIGITS), DIGITS.lastIndex + AFTER_DIGITS];
    const last = stretches.at(-1);
    if (last && start <= last.end) last.end = end;
    else stretches.push({ start, end });
  }
  return stretches.map((stretch) => new Reading(source, stretch));
}

const sourceOf = (text: string, field?: string): Source => ({ view: decoded(text), read: decoded, field });

/** The name of a property is a label for the start of its value. */
function labelledByField(text: string, field: string): Match[] {
  const label = `${field.slice(-LONGEST_FIELD)}: `;
  return readingsOf(sourceOf(label + text.slice(0, AFTER_DIGITS)))
    .flatMap((reading) => finish(findLabelled(reading)))
    .map(({ rule, start, end }) => ({ rule, start: start - label.length, end: end - label.length }))
    .filter(({ start }) => start >= 0 && start < LONGEST_VALUE);
}

/** A column's heading is a label for each of its cells. */
function labelledByHeading({ view }: Source): Steps<Match[]> {
  const holdsLabel = (heading: string): boolean =>
    findLabels(new Reading(sourceOf(heading), { start: 0, end: heading.length })).length > 0;
  return gather(findCells(view.text, holdsLabel), (cell) =>
    labelledByField(view.text.slice(cell.start, cell.end), cell.name).map(({ rule, start, end }) => ({
      rule,
      ...view.span(cell.start + start, cell.start + end),
    })),
  );
}

function codeAfterCard(text: string, card: Match): Match[] {
  const [whole, expiry] = EXPIRY_AND_CODE.exec(text.slice(card.end, card.end + LOOK_AHEAD)) ?? [];
  if (!whole || !expiry) return [];
  return [{ rule: 'card_security_code', start: card.end + expiry.length, end: card.end + whole.length }];
}

/** Joins the matches that overlap. Of those, the one that was listed first gives the type. */
function merged(matches: readonly Match[]): Match[] {
  if (matches.length === 0) return [];
  // Places in the list are sorted, since a copy of each match would double the memory.
  const ranks = [...matches.keys()].sort((a, b) => matches[a]!.start - matches[b]!.start);
  const joined: Match[] = [];
  let bestRank = 0;
  for (const rank of ranks) {
    const { rule, start, end } = matches[rank]!;
    const last = joined.at(-1);
    if (!last || start >= last.end) {
      joined.push({ rule, start, end });
      bestRank = rank;
    } else {
      last.end = Math.max(last.end, end);
      if (rank < bestRank) [last.rule, bestRank] = [rule, rank];
    }
  }
  return joined;
}

const hasOnlyShape = ({ rule }: Match): boolean => rule === 'phone' || rule === 'ssn';

/** Reads through escapes, adds what a label or a national format gives away, and leaves look-alikes alone. */
function* findInText(
  text: string,
  basicTypes: readonly PiiType[],
  wanted: ReadonlySet<string>,
  { fieldLabel, field: key, stage = 'input' }: ScanContext = {},
): Steps<Match[]> {
  const field = fieldLabel ?? key;
  const source = sourceOf(text, field);
  // A reply may be streamed, and a stream does not show a heading that is far above.
  const readsTables = stage !== 'output';
  const inFields = (mayHoldField(source) ? yield* findInFields(source, readsTables) : []).filter(({ rule }) =>
    wanted.has(rule),
  );
  if (!mayHoldValue(source.view.text)) return merged(inFields);
  const basic = yield* findBasic(source, basicTypes, isLookAlike);
  const readings = readingsOf(source);
  const labelled: Match[] = [];
  for (const reading of readings) {
    yield;
    for (const match of yield* findLabelled(reading)) labelled.push(match);
  }
  const inColumns = readsTables && readings.length > 0 ? yield* labelledByHeading(source) : [];
  yield;
  const formatted = readings.flatMap(findFormatted);
  yield;
  // A checksum beats a label, and a label beats a shape: an NHS number is grouped like a phone number.
  const matches = [
    ...basic.filter((match) => !hasOnlyShape(match)),
    ...labelled,
    ...(field && readings.length > 0 ? labelledByField(text, field) : []),
    ...inColumns,
    ...inFields,
    ...formatted,
    ...basic.filter(hasOnlyShape),
    ...(stage === 'input' ? readings.flatMap(findUnbroken) : []),
    ...basic.flatMap((match) => (match.rule === 'credit_card' ? codeAfterCard(text, match) : [])),
  ].filter(({ rule }) => wanted.has(rule));
  return merged(matches);
}

/** Searches a text as given, unwrapped and respelled. A stream does not show the signs of those, so a reply is read as given. */
export function* findExtended(
  text: string,
  basicTypes: readonly PiiType[],
  wanted: ReadonlySet<string>,
  context?: ScanContext,
): Steps<Match[]> {
  const asGiven = yield* findInText(text, basicTypes, wanted, context);
  if (context?.stage === 'output') return asGiven;
  if (text.length > LONG_TEXT) yield;
  const unwrapped = unwrap(text);
  const views = respelled(text);
  if (unwrapped) views.unshift(unwrapped);
  let matches: Match[] = wanted.has('email') ? findUnspacedEmails(text) : [];
  for (const view of views) {
    const inside = yield* findInText(view.text, basicTypes, wanted, context);
    matches = matches.concat(inside.map(({ rule, start, end }) => ({ rule, ...view.span(start, end) })));
  }
  return matches.length > 0 ? merged(matches.concat(asGiven)) : asGiven;
}
