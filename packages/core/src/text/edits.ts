import type { Match } from '../findings/finding.js';
import type { Vault } from './vault.js';

/** The matches of one guard, and what to put in their place. */
export type Edits = { readonly action: 'redact' | 'mask'; readonly matches: readonly Match[] };

const REDACTED = '[REDACTED]';
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Cf}]/u;

// Where spans overlap, the strongest wins. A hidden character inside an address must not cost it its placeholder.
const REMOVE = 0;
const MASK = 1;
const REDACT = 2;

type Span = { rule: string; start: number; end: number; strength: number };

export const isInvisible = (text: string, { start, end }: Match): boolean => !VISIBLE.test(text.slice(start, end));

function mergedSpans(text: string, edits: readonly Edits[]): Span[] {
  const spans = edits.flatMap(({ action, matches }) =>
    matches.map((match): Span => {
      const strength = action === 'mask' ? MASK : isInvisible(text, match) ? REMOVE : REDACT;
      return { rule: match.rule, start: match.start, end: match.end, strength };
    }),
  );
  spans.sort((a, b) => a.start - b.start || b.end - a.end);
  let last: Span | undefined;
  return spans.filter((span) => {
    if (span.start === span.end) return false;
    if (!last || span.start >= last.end) {
      last = span;
      return true;
    }
    last.end = Math.max(last.end, span.end);
    if (span.strength > last.strength) Object.assign(last, { rule: span.rule, strength: span.strength });
    return false;
  });
}

export function applyEdits(text: string, edits: readonly Edits[], vault: Vault): string {
  const parts: string[] = [];
  let copied = 0;
  for (const { rule, start, end, strength } of mergedSpans(text, edits)) {
    if (start > copied) parts.push(text.slice(copied, start));
    if (strength === REDACT) parts.push(REDACTED);
    if (strength === MASK) parts.push(vault.mask(rule, text.slice(start, end)));
    copied = end;
  }
  parts.push(text.slice(copied));
  return parts.join('');
}
