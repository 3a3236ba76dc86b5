import type { Match } from '../findings/finding.js';
import { RollingHash } from './rolling-hash.js';

// A shorter value also turns up by chance inside words and numbers, so it counts only where it stands alone.
const SHORTEST_ANYWHERE = 7;
const JOINS_BEFORE = /(?<=[a-z\d]|\d[.,:/-])/iy;
const JOINS_AFTER = /[a-z\d]|[.,:/-]\d/iy;

const OPENING_BITS = 0xfff;

const openingOf = (first: number, second: number): number => (first * 97 + second) & OPENING_BITS;

const pairAt = (text: string, at: number): number => ((text.charCodeAt(at) << 14) ^ text.charCodeAt(at + 1)) | 0;

function standsAlone(text: string, start: number, end: number): boolean {
  JOINS_BEFORE.lastIndex = start;
  JOINS_AFTER.lastIndex = end;
  return !JOINS_BEFORE.test(text) && !JOINS_AFTER.test(text);
}

// With this many characters, a number after other digits is likelier to be the same one with a prefix.
const SHORTEST_AFTER_DIGITS = 9;

const joinsDigits = (text: string, at: number): boolean => at > 0 && /^\d\d$/.test(text.slice(at - 1, at + 1));

function isWhole(text: string, start: number, end: number): boolean {
  if (end - start < SHORTEST_ANYWHERE) return standsAlone(text, start, end);
  const isInsideNumber = joinsDigits(text, end) || (end - start < SHORTEST_AFTER_DIGITS && joinsDigits(text, start));
  return !isInsideNumber || /\D/.test(text.slice(start, end));
}

const ADDRESS_BEFORE =
  /(?<=(?:\b(?:[Zz]ip|ZIP|PLZ|CEP|[Pp]ost(?:al)? ?[Cc]ode|[Zz]ip ?[Cc]ode)|, [A-Z]{2})(?: is)?\W{1,4})/y;
const PLACE_AFTER = / (?!Euro|Dollar|Pound)\p{Lu}\p{Ll}{2}/uy;

/** Away from its field, a house number or a postcode of digits is as often a price or an order. */
function isOtherNumber(text: string, { rule, start, end }: Match): boolean {
  if (rule !== 'address' || /\D/.test(text.slice(start, end))) return false;
  ADDRESS_BEFORE.lastIndex = start;
  PLACE_AFTER.lastIndex = end;
  return !ADDRESS_BEFORE.test(text) && !PLACE_AFTER.test(text);
}

// A text can be made to begin and end like a long value at every offset, and comparing each time would be quadratic.
const LONGEST_COMPARED_AT_ONCE = 128;

/** Finds any number of known values in one pass over a text. */
export class ValueIndex {
  readonly #rules = new Map<string, string>();
  /** By a value's first two characters, then its length: its last two. This spares nearly every comparison. */
  readonly #ends = new Map<number, Map<number, Set<number>>>();
  /** A bit for each value's first two characters, since most of a text starts none. */
  #openings: Int32Array | undefined;
  readonly #hashesOfLong = new Set<number>();

  /** Says whether the value is new. */
  add(rule: string, value: string): boolean {
    // A house number such as 12 is mostly a count or a date elsewhere.
    if (value.length < 2 || /^\d\d$/.test(value) || this.#rules.has(value)) return false;
    this.#rules.set(value, rule);
    if (value.length > LONGEST_COMPARED_AT_ONCE) this.#hashesOfLong.add(new RollingHash(value).of(0, value.length));
    const opening = openingOf(value.charCodeAt(0), value.charCodeAt(1));
    (this.#openings ??= new Int32Array((OPENING_BITS + 1) >> 5))[opening >> 5]! |= 1 << opening;
    const byLength = this.#ends.get(pairAt(value, 0)) ?? new Map<number, Set<number>>();
    byLength.set(value.length, (byLength.get(value.length) ?? new Set<number>()).add(pairAt(value, value.length - 2)));
    this.#ends.set(pairAt(value, 0), byLength);
    return true;
  }

  get isEmpty(): boolean {
    return this.#rules.size === 0;
  }

  /** `counts` may pass over some of the values. */
  find(text: string, counts?: (value: string) => boolean): Match[] {
    const matches: Match[] = [];
    if (this.isEmpty) return matches;
    let hash: RollingHash | undefined;
    for (let start = this.#nextStart(text, 0); start < text.length - 1; start = this.#nextStart(text, start + 1)) {
      const byLength = this.#ends.get(pairAt(text, start));
      if (!byLength) continue;
      let longest: Match | undefined;
      for (const [length, ends] of byLength) {
        const end = start + length;
        if (end > text.length || end < (longest?.end ?? 0) || !ends.has(pairAt(text, end - 2))) continue;
        if (
          length > LONGEST_COMPARED_AT_ONCE &&
          !this.#hashesOfLong.has((hash ??= new RollingHash(text)).of(start, end))
        )
          continue;
        const value = text.slice(start, end);
        const rule = this.#rules.get(value);
        if (rule === undefined || !isWhole(text, start, end) || isOtherNumber(text, { rule, start, end })) continue;
        if (counts?.(value) ?? true) longest = { rule, start, end };
      }
      if (longest) start = matches[matches.push(longest) - 1]!.end - 1;
    }
    return matches;
  }

  #nextStart(text: string, from: number): number {
    const openings = this.#openings!;
    let start = from;
    for (let first = text.charCodeAt(start), second; start < text.length - 1; start++, first = second) {
      const opening = openingOf(first, (second = text.charCodeAt(start + 1)));
      if (openings[opening >> 5]! & (1 << opening)) break;
    }
    return start;
  }
}
