import { ACCENT, BASE, COMPOSING, foldingOf, INVISIBLE, SINGLE_UNITS, SPACE } from './character-table.js';

/** For each unit of folded text, where its character starts and ends in the original. */
export type Offsets = { starts: Uint32Array; ends: Uint32Array };

const BLANK = 0x20;
/** Below this are Latin, Greek, Cyrillic and Armenian, on which every mark is decoration. */
const FIRST_SCRIPT_WITH_MARKS = 0x590;
/** Few enough units to pass as arguments. */
const CHUNK = 4096;
/** Room past a chunk for the longest folding of one code point. */
const buffer = new Uint16Array(CHUNK + 16);
const COMPOSABLE = /[\u1100-\u1112\u3041-\u30fd\uac00-\ud7a3]/;

/** Folds the text one code point at a time, and fills `offsets` if given. */
export function foldUnits(original: string, offsets?: Offsets): string {
  // Locals, since the loop reads these for every unit.
  const units = buffer;
  const singleUnits = SINGLE_UNITS;
  const { length } = original;
  let folded = '';
  let count = 0;
  let last = BLANK;

  for (let start = 0, end; start < length; start = end) {
    // The newest unit stays in the buffer, since what follows may change it.
    if (count > CHUNK) {
      folded += textOf(count - 1);
      units[0] = last;
      count = 1;
    }
    const first = count;
    const unit = original.charCodeAt(start);
    const single = unit === BLANK && last !== BLANK ? BLANK : (singleUnits[unit] as number);
    end = start + 1;

    if (single !== 0) units[count++] = last = single;
    else {
      const codePoint = original.codePointAt(start) as number;
      if (codePoint > 0xffff) end++;
      const { kind, text } = foldingOf(codePoint);
      if (kind === INVISIBLE || (kind === SPACE && last === BLANK)) continue;
      const replacement = kind === SPACE ? ' ' : text || original.slice(start, end);

      if (kind !== BASE && kind !== SPACE) {
        const composed = kind === COMPOSING ? compose(last, replacement) : undefined;
        if (composed) units[count - 1] = last = composed;
        const isJamo = kind === COMPOSING && replacement < '\u3099';
        if (composed || kind === ACCENT || (last < FIRST_SCRIPT_WITH_MARKS && !isJamo)) {
          const previous = folded.length + count - 1;
          if (offsets && (composed || offsets.ends[previous] === start)) offsets.ends[previous] = end;
          continue;
        }
      }
      for (let i = 0; i < replacement.length; i++) units[count++] = last = replacement.charCodeAt(i);
    }

    if (offsets === undefined) continue;
    for (let i = folded.length + first; i < folded.length + count; i++) {
      offsets.starts[i] = start;
      offsets.ends[i] = end;
    }
  }
  return folded + textOf(last === BLANK && count > 0 ? count - 1 : count);
}

function textOf(count: number): string {
  const text = Reflect.apply(String.fromCharCode, undefined, buffer.subarray(0, count)) as string;
  // No scanned text stays behind.
  buffer.fill(0, 0, count);
  return text;
}

function compose(unit: number, next: string): number | undefined {
  const base = String.fromCharCode(unit);
  if (!COMPOSABLE.test(base)) return undefined;
  const composed = (base + next).normalize('NFC');
  return composed.length === 1 ? composed.charCodeAt(0) : undefined;
}
