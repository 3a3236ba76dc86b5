import { endOfNeeded, type Gap } from './hidden-needed.js';
import { Shared } from './share.js';

/** Invisible characters that no emoji or script needs, in UTF-16 offsets. */
export type HiddenRun = {
  /**
   * `bidi` reorders text, `smuggled` can carry a message, `separator` splits visible text,
   * and `stray` is harmless: at an edge, beside a space, or a joiner in Latin text.
   */
  kind: 'bidi' | 'smuggled' | 'separator' | 'stray';
  start: number;
  end: number;
};

// The first UTF-16 unit of every invisible character. Without the `u` flag, ordinary text is passed over quickly.
const CANDIDATE =
  // eslint-disable-next-line no-misleading-character-class -- single units are meant
  /[\u00AD\u034F\u061C\u115F\u1160\u17B4\u17B5\u180B-\u180F\u200B-\u200F\u202A-\u202E\u2060-\u206F\u3164\uFE00-\uFE0F\uFEFF\uFFA0\uFFF0-\uFFFB\uD82F\uD834\uDB40-\uDB43]/g;
// Bounded, because an open repeat overflows the regex stack on a run of millions.
const INVISIBLES = /[\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]{1,1024}/uy;

const BEYOND_LATIN1 = /[\u0100-\uFFFF]/;
const BIDI_CONTROL = /[\u202A-\u202E\u2066-\u2069]/;
const TAG_OR_BYTE_SELECTOR = /[\uDB40-\uDB43]/;
const RARE_SELECTOR = /[\uFE00-\uFE0D]/;
// Keyboards and editors leave joiners and emoji selectors behind.
const MORE_THAN_LEFTOVER = /(?!\u200C|\u200D)[^\uFE0E-\uFE0F]/;
const VISIBLE = /[^\s\x85]/;
// Two kinds of character need this many to spell one byte.
const SHORTEST_PAYLOAD = 8;

function endOfInvisibles(text: string, start: number): number {
  let end = start;
  INVISIBLES.lastIndex = start;
  while (INVISIBLES.test(text)) end = INVISIBLES.lastIndex;
  return end;
}

function characterAt(text: string, offset: number): string {
  return text.slice(offset, offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1));
}

function characterBefore(text: string, offset: number): string {
  return (text.codePointAt(offset - 2) ?? 0) > 0xffff ? text.slice(offset - 2, offset) : text.charAt(offset - 1);
}

function isMixed(run: string): boolean {
  for (let index = 1; index < run.length; index++) if (run[index] !== run[0]) return true;
  return false;
}

function kindOf(run: string, { before, after }: Gap): HiddenRun['kind'] {
  if (BIDI_CONTROL.test(run)) return 'bidi';
  if (TAG_OR_BYTE_SELECTOR.test(run) || (run.length > 1 && RARE_SELECTOR.test(run))) return 'smuggled';
  if (run.length >= SHORTEST_PAYLOAD && isMixed(run)) return 'smuggled';
  return MORE_THAN_LEFTOVER.test(run) && VISIBLE.test(before) && VISIBLE.test(after) ? 'separator' : 'stray';
}

/**
 * Finds every run of invisible characters that no emoji or script needs, in order.
 * @example findHidden('pass\u200Bword') // [{ kind: 'separator', start: 4, end: 5 }]
 */
export function findHidden(text: string): HiddenRun[] {
  // A copy, since the caller may change it.
  return hiddenRuns.of(text).slice();
}

const hiddenRuns = new Shared(runsIn);

function runsIn(text: string): HiddenRun[] {
  const runs: HiddenRun[] = [];
  // Engines answer both of these at once for a text that is stored a byte to a character.
  if (!BEYOND_LATIN1.test(text) && !text.includes('\u00AD')) return runs;
  CANDIDATE.lastIndex = 0;
  while (CANDIDATE.test(text)) {
    const start = CANDIDATE.lastIndex - 1;
    const end = endOfInvisibles(text, start);
    if (end === start) continue;
    CANDIDATE.lastIndex = end;
    const gap = { text, start, end, before: characterBefore(text, start), after: characterAt(text, end) };
    const from = endOfNeeded(gap);
    if (from < end) runs.push({ kind: kindOf(text.slice(from, end), gap), start: from, end });
  }
  return runs;
}
