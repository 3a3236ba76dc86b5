import { Cue } from '@phpclaw/normalize';
import { readValue, type Value } from '../read-value.js';
import type { Reading } from '../reading.js';
import { isPlaceholder, looksSecret } from '../values.js';

/** A manifest's landmarks, in YAML or JSON. */
const LANDMARK = /\b(?:kind"?: ?["']?(\w{1,40})|(data|stringData)"?:(?: ?\{|(?=[ \t]*\r?\n))|apiVersion\b)|---/y;
const LANDMARKS = new Cue(['kind:', 'kind"', 'data:', 'data"', 'stringData', 'apiVersion', '---']);
/** Spaces, comments and line numbers, then a key that is indented or quoted. */
const ENTRY = /(?:[\s,+]|#[^\n]{0,100}\n|\d{1,6}[\t\u2192]){0,120}(?:"|(?<= ))([\w.-]{1,100})"?: ?/y;
const KIND_FOLLOWS = /[\s\d\u2192,}+"]{0,60}(?:immutable"?: ?\w{4,5}[\s\d\u2192,+"]{1,60})?kind"?: ?["']?(\w{1,40})/y;
const NEXT_SECTION = /^(?:apiVersion|kind|metadata|immutable|data|stringData)$/;
const NOT_SECRET = /^(?:type|namespace)$|\.(?:crt|pub)$/;
const BASE64 = /^(?:[A-Za-z\d+/]{4})*[A-Za-z\d+/]{2}[A-Za-z\d+/=]{2}$/;

/** Room for the metadata between the kind and the data. */
const KIND_REACH = 2000;
const VERSION_REACH = 60;
/** More than the next key or the kind needs to show itself. */
const UNDECIDED = 240;
const LONGEST_CHECKED = 4096;

function readEntries(reading: Reading, from: number): { values: Value[]; end: number } {
  const values = [];
  let end = from;
  for (let entry; (entry = reading.at(ENTRY, end)) && !NEXT_SECTION.test(entry[1]!);) {
    const value = readValue(reading, end + entry[0].length, 'word');
    if (!NOT_SECRET.test(entry[1]!)) values.push(value);
    end = value.end + (/["']/.test(reading.text.charAt(value.end)) ? 1 : 0);
  }
  return { values, end };
}

const isEncoded = (value: string): boolean =>
  BASE64.test(value.slice(0, LONGEST_CHECKED)) && !isPlaceholder(value.slice(0, 64));

/** The values of a Secret, whatever their names. Its kind may stand before its data or, as kubectl prints it, after. */
export function findInManifests(reading: Reading): void {
  const { text } = reading;
  if (!text.includes('Version') && !text.includes('Secret')) return;
  let secretAt = -Infinity;
  let versionAt = -Infinity;
  const hits = LANDMARKS.in(text);
  for (let landmark, from = 0; (landmark = hits.next(LANDMARK, from));) {
    const { 0: whole, 1: kind, 2: section, index } = landmark;
    from = index + whole.length;
    if (whole === 'apiVersion') versionAt = index;
    else if (!section) secretAt = kind === 'Secret' ? index : -Infinity;
    const isInSecret = index - secretAt <= KIND_REACH;
    if (!section || (!isInSecret && index - versionAt > VERSION_REACH)) continue;

    const { values, end } = readEntries(reading, from);
    const kindAfter = reading.at(KIND_FOLLOWS, (from = end));
    const isDecided = kindAfter !== null || text.length - end > UNDECIDED;
    reading.hold(isInSecret ? secretAt : versionAt, isDecided ? end + (kindAfter?.[0].length ?? 0) : undefined);
    if (kindAfter ? kindAfter[1] !== 'Secret' : !isInSecret) continue;
    for (const value of values) {
      if (section === 'data' ? isEncoded(value.text) : looksSecret(value.text, 8))
        reading.report('kubernetes_secret', value.start, value.end);
    }
  }
  if (text.length - secretAt <= KIND_REACH + UNDECIDED) reading.hold(secretAt);
}
