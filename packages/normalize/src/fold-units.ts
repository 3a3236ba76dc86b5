import { ACCENT, BASE, COMPOSING, foldingOf, INVISIBLE, MAX_EXPANSION, SPACE } from './character-table.js';

/** For each unit of folded text, where its character starts and ends in the original. */
export type Offsets = { starts: Uint32Array; ends: Uint32Array };

const BLANK = 0x20;
/** Below this are Latin, Greek, Cyrillic and Armenian, on which every mark is decoration. */
const FIRST_SCRIPT_WITH_MARKS = 0x590;
/** Few enough units to pass as arguments. */
const CHUNK = 4096;

/** Folds the text one code point at a time, and fills `offsets` if given. */
export function foldUnits(original: string, offsets?: Offsets): string {
  let folded = '';
  let flushed = 0;
  // Not yet added to `folded`. The newest unit always stays here, since what follows may change it.
  let units = new Array<number>(Math.min(original.length, CHUNK) + MAX_EXPANSION);
  let count = 0;
  let last = BLANK;

  for (let start = 0, end; start < original.length; start = end) {
    const codePoint = original.codePointAt(start) as number;
    end = start + (codePoint > 0xffff ? 2 : 1);
    const { kind, text } = foldingOf(codePoint);

    if (kind !== BASE) {
      if (kind === INVISIBLE || (kind === SPACE && last === BLANK)) continue;
      if (kind !== SPACE) {
        const composed = kind === COMPOSING ? compose(last, text || String.fromCharCode(codePoint)) : undefined;
        if (composed) units[count - 1] = last = composed;
        const isLetter = kind === COMPOSING && (text ? text.charCodeAt(0) : codePoint) < 0x3099;
        if (composed || kind === ACCENT || (last < FIRST_SCRIPT_WITH_MARKS && !isLetter)) {
          const previous = flushed + count - 1;
          if (offsets && (composed || offsets.ends[previous] === start)) offsets.ends[previous] = end;
          continue;
        }
      }
    }

    if (count >= CHUNK) {
      folded += String.fromCharCode(...units.slice(0, count));
      flushed += count;
      count = 0;
    }
    const first = count;
    if (kind === SPACE) units[count++] = last = BLANK;
    else if (text === '') for (let i = start; i < end; i++) units[count++] = last = original.charCodeAt(i);
    else for (let i = 0; i < text.length; i++) units[count++] = last = text.charCodeAt(i);

    for (let i = flushed + first; offsets && i < flushed + count; i++) {
      offsets.starts[i] = start;
      offsets.ends[i] = end;
    }
  }

  units = units.slice(0, last === BLANK && count > 0 ? count - 1 : count);
  return folded + String.fromCharCode(...units);
}

function compose(base: number, next: string): number | undefined {
  const composed = (String.fromCharCode(base) + next).normalize('NFC');
  return composed.length === 1 ? composed.charCodeAt(0) : undefined;
}
