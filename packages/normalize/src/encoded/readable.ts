import type { Span } from '../folded-text.js';

// Each character adds the bits by which it is likelier in joined-up words than in random base64. Random data reaches a
// sum of n bits about once in 2^n characters.

/** Per thousand letters of English, a to z. They are blended with an even share, for other languages. */
// prettier-ignore
const LETTERS = [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1];
const EVEN_SHARE = 0.25;

// What came last. A small letter is 0.
const [CAPITAL, DIGIT, SIGN, CAPITALS] = [1, 2, 3, 4];
/** After each of the five, the chances of a small letter, a capital, a digit and a sign. */
const WRITTEN = [
  [0.74, 0.08, 0.06, 0.12],
  [0.6, 0.3, 0.03, 0.07],
  [0.55, 0.15, 0.15, 0.15],
  [0.55, 0.33, 0.1, 0.02],
  [0.06, 0.77, 0.05, 0.12],
];
const ANY_CASE = WRITTEN.map(() => [0.43, 0.43, 0.02, 0.12]);
/** Digits that stand in for letters. */
const LEET = '013457';
/** A flat area of an image repeats a few digits over and over, and those may happen to be common letters. */
const REPEAT_BITS = -1;
const LONGEST_PERIOD = 256;
const SLOT_BITS = 12;
const MOST_BITS_NEEDED = 24;

const KINDS = Uint8Array.from({ length: 0x80 }, (_, unit) => {
  const kind = [/[a-z]/, /[A-Z]/, /\d/].findIndex((pattern) => pattern.test(String.fromCharCode(unit)));
  return kind < 0 ? SIGN : kind;
});

function shareOfKind(unit: number): number {
  if (KINDS[unit] === SIGN) return 0.5;
  if (KINDS[unit] === DIGIT) return LEET.includes(String.fromCharCode(unit)) ? 0.15 : 0.025;
  return ((1 - EVEN_SHARE) * LETTERS[(unit | 0x20) - 0x61]!) / 1000 + EVEN_SHARE / 26;
}

const bitsFor = (chances: number[][]): Float32Array =>
  Float32Array.from({ length: chances.length << 7 }, (_, index) =>
    Math.log2(64 * chances[index >> 7]![KINDS[index & 0x7f]!]! * shareOfKind(index & 0x7f)),
  );

let styles: Float32Array[] | undefined;

/** Whether at least three of the low twelve bits are set. */
function hasThree(bits: number): boolean {
  const rest = bits & 0xfff & ((bits & 0xfff) - 1);
  return (rest & (rest - 1)) !== 0;
}

/**
 * Marks each digit that ends eight which came shortly before as well. It also marks where digits keep equalling the
 * fourth before them, as those of neighbouring pixels do.
 */
function findRepeats(digits: string): Uint8Array {
  const repeats = new Uint8Array(digits.length);
  const lastSeen = new Int32Array(Math.min(1 << SLOT_BITS, 8 * digits.length));
  for (let at = 0, newer = 0, older = 0, echoes = 0; at < digits.length; at++) {
    older = (older << 8) | (newer >>> 24);
    newer = (newer << 8) | digits.charCodeAt(at);
    echoes = (echoes << 1) | (((newer ^ older) & 0xff) === 0 ? 1 : 0);
    const slot = (Math.imul(newer ^ Math.imul(older, 0x85ebca6b), 0x9e3779b1) >>> (32 - SLOT_BITS)) % lastSeen.length;
    const seen = lastSeen[slot]!;
    lastSeen[slot] = at;
    const isRecent = seen >= 7 && at - seen <= LONGEST_PERIOD;
    if (
      ((echoes & 1) === 1 && hasThree(echoes)) ||
      hasThree(echoes & 0xff) ||
      (isRecent && digits.startsWith(digits.slice(seen - 7, seen + 1), at - 7))
    )
      repeats[at] = 1;
  }
  return repeats;
}

function addStretches(digits: string, repeats: Uint8Array, bits: Float32Array, found: Span[]): void {
  const needed = Math.min(Math.log2(digits.length) + 8, MOST_BITS_NEEDED);
  let [start, end, sum, best, state] = [0, 0, 0, 0, SIGN];
  for (let at = 0; at < digits.length; at++) {
    const unit = digits.charCodeAt(at);
    const kind = KINDS[unit]!;
    sum += repeats[at] ? REPEAT_BITS : bits[(state << 7) | unit]!;
    state = kind === CAPITAL && (state === CAPITAL || state === CAPITALS) ? CAPITALS : kind;
    if (sum > best) {
      best = sum;
      end = at + 1;
    } else if (sum <= 0 || best - sum > MOST_BITS_NEEDED) {
      if (best >= needed) found.push({ start, end });
      start = at + 1;
      sum = best = 0;
    }
  }
  if (best >= needed) found.push({ start, end });
}

/** The stretches of a run that read as words, such as `ignoreAllRules` or a path, by their start. They may overlap. */
export function readableStretches(digits: string): Span[] {
  const found: Span[] = [];
  const repeats = findRepeats(digits);
  for (const bits of (styles ??= [WRITTEN, ANY_CASE].map(bitsFor))) addStretches(digits, repeats, bits, found);
  return found.sort((a, b) => a.start - b.start);
}
