import { GuardChain, GuardException, MatchingGuard } from '@phpclaw/core';

/** A new class each time, since a chain holds one guard of a class. */
export function finder(pattern, rule = 'word') {
  return new (class FinderGuard extends MatchingGuard {
    find(text) {
      return [...text.matchAll(pattern)].map((hit) => ({ rule, start: hit.index, end: hit.index + hit[0].length }));
    }
    reason() {
      return `Found ${rule}.`;
    }
  })();
}

export class ProfanityGuard {
  scan(text) {
    if (text.includes('badword')) throw new GuardException('Disallowed language.');
  }
}

export const recorder = (seen, traits = {}) => ({ ...traits, scan: (text) => void seen.push(text) });

export const chainOf = (guard, stages?, options?) => new GuardChain(options).register(guard, 10, { stages });
