import type { Match } from '@phpclaw/core';

/** Drops each match whose rule is an allowed phrase, or that lies inside one. Text and phrases are folded. */
export function withoutAllowed(matches: Match[], text: string, allowed: readonly string[]): Match[] {
  return matches.filter(
    ({ rule, start, end }) =>
      !allowed.some((phrase) => {
        const from = Math.max(0, end - phrase.length);
        const nearby = text.slice(from, start + phrase.length);
        const offset = nearby.indexOf(phrase);
        return phrase === rule || (offset >= 0 && !continuesWord(text, from + offset, phrase.length));
      }),
  );
}

function continuesWord(text: string, start: number, length: number): boolean {
  return [start, start + length].some((edge) => edge > 0 && /^\w\w$/.test(text.slice(edge - 1, edge + 1)));
}
