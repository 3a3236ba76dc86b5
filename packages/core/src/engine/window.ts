import type { Entry } from './entry.js';
import type { ScanContext } from '../contract/contract.js';
import type { Match } from '../findings/finding.js';

/** How far back a guard with `pending` can rely on seeing. */
const LOOK_BEHIND = 128;

const endsInsidePair = (text: string, end: number): boolean => (text.charCodeAt(end - 1) & 0xfc00) === 0xd800;

/** The end of the released text. It starts at a space where it can, since half a word may look like something else. */
export function lookBehind(released: string): string {
  const latest = released.length - LOOK_BEHIND;
  if (latest <= LOOK_BEHIND) return released;
  const earliest = latest - LOOK_BEHIND / 2;
  const space = released.slice(earliest, latest).search(/\s/);
  const start = space < 0 ? latest : earliest + space;
  return released.slice(endsInsidePair(released, start) ? start - 1 : start);
}

/** The offset before which more text can change no guard's mind. */
export function settledUpTo(entries: readonly Entry[], window: string, context: ScanContext): number {
  // Half a surrogate pair is no character yet, so guards are not shown it.
  const text = endsInsidePair(window, window.length) ? window.slice(0, -1) : window;
  let settled = text.length;
  for (const { key, guard } of entries) {
    const offset = guard.pending ? guard.pending(text, context) : text.length;
    if (!Number.isInteger(offset) || offset < 0 || offset > text.length) {
      throw new RangeError(
        `pending() of the guard "${key}" gave ${Number(offset)} for a text of length ${text.length}.`,
      );
    }
    settled = Math.min(settled, offset);
  }
  return endsInsidePair(text, settled) ? settled - 1 : settled;
}

/** Moves a cut back until it splits no match. */
export function outsideMatches(cut: number, matches: Match[]): number {
  matches.sort((a, b) => b.start - a.start);
  return matches.reduce((offset, { start, end }) => (start < offset && end > offset ? start : offset), cut);
}
