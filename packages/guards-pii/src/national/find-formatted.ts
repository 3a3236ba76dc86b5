import type { Match } from '@phpclaw/core';
import { isInList, isReference } from '../look-alikes.js';
import { matchAt, standsAlone } from '../numbers.js';
import type { Reading } from '../reading.js';
import { STRICT_CHECKS } from './checks.js';
import { FORMATS } from './formats.js';

// Every format holds one of these.
const MAY_HOLD_FORMAT = /\d(?:(?:[ ./+-]?\d){5}|\d{3}[a-z]|-[a-z]{2}\d\d|\d[a-z]\d\d[a-z])/;
const UNBROKEN = /(?<=^|[ :(])\d{11}(?:\d{4})?(?![\w@]|[.,/-]\d)/g;

let patterns: { any: RegExp; each: RegExp[] } | undefined;

/** The numbers that are known by how they are written, and by their check digits. */
export function findFormatted(reading: Reading): Match[] {
  if (!MAY_HOLD_FORMAT.test(reading.text)) return [];
  const { any, each } = (patterns ??= {
    // Every format has a digit among its first ten.
    any: new RegExp(String.raw`\b(?=[a-z ]{0,9}\d)(?:${FORMATS.map(([, shape]) => shape).join('|')})`, 'g'),
    each: FORMATS.map(([, shape]) => new RegExp(String.raw`(?:${shape})(?![a-z\d])`, 'y')),
  });
  const { text } = reading;
  const matches: Match[] = [];
  any.lastIndex = 0;
  for (let found; (found = any.exec(text));) {
    const start = found.index;
    any.lastIndex = start + 1;
    for (const [index, [rule, , check]] of FORMATS.entries()) {
      const value = matchAt(each[index]!, text, start);
      if (!value) continue;
      const end = start + value.length;
      if (!standsAlone(text, start, end) || check?.(value.replace(/[^a-z\d]/g, '')) === false) continue;
      const written = reading.written(start, end);
      if (written !== written.toUpperCase() || /[\t\n]|\s\s/.test(written)) continue;
      if (isReference(reading, start) || (/^[\d ]+ \d+$/.test(value) && isInList(reading, [start, end]))) continue;
      matches.push({ rule, ...reading.place(start, end) });
      any.lastIndex = end;
      break;
    }
  }
  return matches;
}

/** Plain digits that pass a strict check. That is enough in what a person types, but not among the ids of a tool's result. */
export function findUnbroken(reading: Reading): Match[] {
  if (!/\d{11}/.test(reading.text)) return [];
  return [...reading.text.matchAll(UNBROKEN)].flatMap(({ 0: value, index: start }) => {
    const end = start + value.length;
    if (!STRICT_CHECKS.some((check) => check(value))) return [];
    if (isReference(reading, start) || isInList(reading, [start, end])) return [];
    return [{ rule: 'national_id', ...reading.place(start, end) }];
  });
}
