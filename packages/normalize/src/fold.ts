import { FoldedText } from './folded-text.js';

/** Engines hash longer strings by length alone, which would make a map of many such texts quadratic. */
const MAX_KEY_LENGTH = 16_000;
const MAX_SHARED = 1024;

let sharing = false;
let latest: FoldedText | undefined;
let earlier: Map<string, FoldedText> | undefined;
let earlierLong: FoldedText[] | undefined;

/**
 * Undoes the disguises of a text: compatibility forms, invisible characters, accents, look-alikes, case and spacing.
 * @example
 * const folded = fold(' J\u0430il\u200bbreak');
 * folded.text; // 'jailbreak'
 * folded.span(0, 4); // { start: 1, end: 5 }
 */
export function fold(text: string): FoldedText {
  if (typeof text !== 'string') throw new TypeError(`Only a string can be folded, but got ${typeof text}.`);
  if (!sharing) return new FoldedText(text);
  if (latest?.original === text) return latest;
  if (latest) remember(latest);
  const known =
    text.length > MAX_KEY_LENGTH ? earlierLong?.find(({ original }) => original === text) : earlier?.get(text);
  return (latest = known ?? new FoldedText(text));
}

function remember(folded: FoldedText): void {
  if (folded.original.length > MAX_KEY_LENGTH) {
    if (!earlierLong?.includes(folded)) earlierLong = [folded, ...(earlierLong ?? []).slice(0, 3)];
    return;
  }
  if (!earlier || earlier.size >= MAX_SHARED) earlier = new Map();
  earlier.set(folded.original, folded);
}

/**
 * Runs synchronous work in which `fold` reuses its result for a text it has just seen. Nothing is kept afterwards.
 * @example shareFolds(() => guards.flatMap((guard) => guard.find(text)))
 */
export function shareFolds<T>(work: () => T): T {
  if (sharing) return work();
  sharing = true;
  try {
    return work();
  } finally {
    sharing = false;
    latest = earlier = earlierLong = undefined;
  }
}
