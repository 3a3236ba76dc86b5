import type { Match } from '../findings/finding.js';
import { endsStep, type Pausable } from '../support/pausable.js';
import { jsonTokens, type JsonToken } from './json-tokens.js';
import type { Held } from './masks.js';
import { standIn } from './placeholders.js';
import { LOOK_AHEAD, Surroundings } from './surroundings.js';
import type { Vault } from './vault.js';

/** The matches of one guard, and what to put in their place. */
export type Edits = { readonly action: 'redact' | 'mask'; readonly matches: readonly Match[] };

/** For one value. It keeps the list quick to search. */
const MOST_HOSTS = 256;
const REDACTED = '[REDACTED]';
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Cf}]/u;

// Where spans overlap, the strongest wins. A hidden character inside an address must not cost it its placeholder.
const REMOVE = 0;
const MASK = 1;
const REDACT = 2;

type Span = { rule: string; start: number; end: number; strength: number };

const isInvisible = (text: string, { start, end }: Match): boolean => !VISIBLE.test(text.slice(start, end));

// A stray invisible mark is no news; a run this long can carry text.
const NOTABLE_HIDDEN_LENGTH = 8;

export const isNotable = (text: string, match: Match): boolean =>
  match.end - match.start >= NOTABLE_HIDDEN_LENGTH || !isInvisible(text, match);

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

export function* applyEdits(
  text: string,
  edits: readonly Edits[],
  vault: Vault,
  from?: Surroundings,
): Pausable<string> {
  const surroundings = from?.clone() ?? new Surroundings();
  let edited = '';
  // Joined at each step: a string that grows part by part keeps an object for every one.
  const parts: string[] = [];
  let length = 0;
  let copied = 0;
  const inUrls: { held: Held; around: Surroundings; end: number }[] = [];
  function write(part: string, readAs: string = part): void {
    parts.push(part);
    length += part.length;
    surroundings.advance(readAs);
  }
  function writeMask(rule: string, { start, end, isNumber }: JsonToken): void {
    const held = vault.open().hold(rule, text.slice(start, end), isNumber);
    if (surroundings.inUrl) inUrls.push({ held, around: surroundings.clone(), end: length + held.placeholder.length });
    if (surroundings.json.inString && !isNumber) held.wasInJson = true;
    write(held.placeholder, standIn(held.placeholder));
  }

  for (const [index, span] of mergedSpans(text, edits).entries()) {
    if (endsStep(index)) {
      edited += parts.splice(0).join('');
      yield;
    }
    const { rule, strength } = span;
    if (span.end <= copied) continue;
    span.start = Math.max(span.start, copied);
    for (const token of jsonTokens(text, copied, span, surroundings.json) ?? [span]) {
      const quote = 'isNumber' in token && token.isNumber ? '"' : '';
      write(text.slice(copied, token.start) + quote);
      if (strength === REDACT) write(REDACTED);
      if (strength === MASK) writeMask(rule, token);
      write(quote);
      copied = token.end;
    }
  }
  edited += parts.join('') + text.slice(copied);
  for (const { held, around, end } of inUrls) {
    const host = around.hostAround(edited.slice(end, end + LOOK_AHEAD));
    if (host !== undefined && !held.hosts?.includes(host) && (held.hosts ??= []).length < MOST_HOSTS)
      held.hosts.push(host);
  }
  return edited;
}
