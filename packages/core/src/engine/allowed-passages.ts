import { LRUCache } from 'lru-cache';
import type { ScanContext } from '../contract/contract.js';
import { overwrite } from '../text/edits.js';
import type { Policy } from './policy.js';

/** The passages that one guard is to pass over in a scan. It is asked at every scan, so the list may change. */
export type AllowedPassages = (
  guard: { key: string; findsAttacks: boolean },
  context: ScanContext,
) => readonly string[];

/** Stars stand for a value that was hidden from whoever allowed the passage. */
const HIDDEN_VALUE = /\*{3,}/;
const LONGEST_VALUE = 100;
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;
const ENDING = /[\s.!?。！？]{1,8}$/;

const literally = (words: string): string =>
  words
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    .replace(/\s+/g, '\\s{1,16}')
    .replace(/ß|ss/gi, '(?:ß|ss)');

function compile(passage: string): { parts: RegExp[] } {
  const parts = passage
    .replace(ENDING, '')
    .split(HIDDEN_VALUE)
    .map((part) => part.trim())
    .filter(Boolean);
  return { parts: parts.map((part) => new RegExp(`(?<!${LETTER})${literally(part)}(?!${LETTER})`, 'giu')) };
}

let patterns: LRUCache<string, ReturnType<typeof compile>> | undefined;

/** Where a passage's words stand. What stands in the place of a hidden value is not part of them, and is still judged. */
function spansOf(passage: string, text: string): { start: number; end: number }[] {
  const { parts } = (patterns ??= new LRUCache({ max: 10_000, memoMethod: compile })).memo(passage);
  const [first, ...rest] = parts;
  return [...(first ? text.matchAll(first) : [])].flatMap(({ index: start, 0: { length } }) => {
    const spans = [{ start, end: start + length }];
    for (const part of rest) {
      const from = spans.at(-1)!.end;
      const [next] = text.slice(from, from + LONGEST_VALUE + 2 * passage.length).matchAll(part);
      if (!next || next.index > LONGEST_VALUE) return [];
      spans.push({ start: from + next.index, end: from + next.index + next[0].length });
    }
    return spans;
  });
}

/** The text with spaces in place of the passages, in any letter case and spacing. */
export const withoutPassages = (text: string, passages: readonly string[]): string =>
  overwrite(
    text,
    passages.flatMap((passage) => spansOf(passage, text)),
    ' ',
  );

/** For an exchange of the application's own. Its policy stays one object, since that keys what it has judged. */
export function allowingPassages(policy: () => Policy, allowedPassages: AllowedPassages): () => Policy {
  const extended = new WeakMap<Policy, Policy>();
  return () => {
    const own = policy();
    return extended.get(own) ?? extended.set(own, { ...own, allowedPassages }).get(own)!;
  };
}
