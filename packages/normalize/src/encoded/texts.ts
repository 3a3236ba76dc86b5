import type { Span } from '../folded-text.js';
import { lazyPattern } from '../lazy-pattern.js';

export type Alphabet = { bits: number; digitsPerGroup: number; values: Uint8Array };

function alphabet(bits: number, digitsPerGroup: number, spellings: string[]): Alphabet {
  const values = new Uint8Array(0x80);
  for (const digits of spellings)
    for (let value = 0; value < digits.length; value++) values[digits.charCodeAt(value)] = value;
  return { bits, digitsPerGroup, values };
}

const ALPHANUMERIC = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
export const BASE64 = alphabet(6, 4, [`${ALPHANUMERIC}+/`, `${ALPHANUMERIC}-_`]);
export const HEX = alphabet(4, 2, ['0123456789abcdef', '0123456789ABCDEF']);

const SHORTEST_WHOLE = 12;
const SHORTEST_PART = 16;
/** Bytes at the edges that a cut or a glued prefix may have spoilt. */
const SLACK = 3;
/** Three words, or a stretch of a script without spaces. */
const WRITING = lazyPattern(String.raw`\p{L}{2}[,.:]?\s\p{L}{1,24}[,.:]?\s\p{L}{2}|[\u0E00-\u0EFF\u2E80-\uD7AF]{5}`);

let utf8: InstanceType<typeof TextDecoder> | undefined;

function bytesOf(digits: string, skipped: number, { bits, values }: Alphabet): Uint8Array {
  const bytes = new Uint8Array(((digits.length - skipped) * bits) >>> 3);
  for (let at = skipped, count = 0, held = 0, heldBits = 0; at < digits.length; at++) {
    held = (held << bits) | values[digits.charCodeAt(at)]!;
    if ((heldBits += bits) >= 8) bytes[count++] = held >>> (heldBits -= 8);
  }
  return bytes;
}

/** The length of the character of text at this offset, or 0. A lone NUL passes, so that UTF-16 can be read. */
function characterAt(bytes: Uint8Array, at: number): number {
  const byte = bytes[at]!;
  if (byte === 0) return at > 0 && bytes[at - 1] !== 0 ? 1 : 0;
  if (byte < 0x7f) return byte >= 0x20 || (byte >= 0x09 && byte <= 0x0d) || byte === 0x1b ? 1 : 0;
  const length = byte < 0xc2 || byte > 0xf4 || at + 1 >= bytes.length ? 0 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
  for (let next = 1; next < length; next++) if (((bytes[at + next] ?? 0) & 0xc0) !== 0x80) return 0;
  return length;
}

/**
 * The text that a run's digits stand for, with offsets into them. Every alignment is tried, since text may be glued to
 * other data. Among binary data only writing counts: any large file has stretches that are printable by chance.
 */
export function textsIn(digits: string, code: Alphabet): (Span & { text: string })[] {
  const texts = [];
  for (let skipped = 0; skipped < code.digitsPerGroup; skipped++) {
    const bytes = bytesOf(digits, skipped, code);
    for (let start = 0, end = 0; start < bytes.length; start = ++end) {
      for (let length; end < bytes.length && (length = characterAt(bytes, end)) > 0;) end += length;
      const isWhole = start <= SLACK && end >= bytes.length - SLACK;
      if (end - start < (isWhole ? SHORTEST_WHOLE : SHORTEST_PART)) continue;
      const text = (utf8 ??= new TextDecoder()).decode(bytes.subarray(start, end)).replaceAll('\0', '');
      if (isWhole && skipped + start === 0 && end === bytes.length) return [{ start: 0, end: digits.length, text }];
      if (!WRITING().test(text)) continue;
      const [first, last] = [Math.floor((start * 8) / code.bits), Math.ceil((end * 8) / code.bits)];
      texts.push({ start: skipped + first, end: skipped + last, text });
    }
  }
  return texts;
}
