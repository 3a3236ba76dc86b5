import type { Match } from '@phpclaw/core';
import { decode } from '@phpclaw/normalize';
import { Reading, readingsOf } from './reading.js';

export type CustomPattern = readonly [rule: string, pattern: RegExp];

/** Matches in the text as written and as decoded. A group named `secret` narrows a match to itself. */
export function findCustom(text: string, patterns: readonly CustomPattern[]): Match[] {
  const view = decode(text);
  const readings = readingsOf(text);
  if (view.changed) readings.push(new Reading(text, (start, end) => view.widen(start, end)));
  return readings.flatMap((reading) => {
    for (const [rule, pattern] of patterns) {
      for (const { indices } of reading.text.matchAll(pattern)) {
        const [start, end] = indices!.groups?.secret ?? indices![0]!;
        if (end > start) reading.report(rule, start, end);
      }
    }
    return reading.found;
  });
}
