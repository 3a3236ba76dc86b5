import { decode, unwrapValue } from '@phpclaw/normalize';
import type { Match } from '../findings/finding.js';
import { parseJson } from '../support/parse-json.js';
import { endsStep, type Pausable } from '../support/pausable.js';
import { REDACTED } from './cuts.js';
import { jsonTokens, type JsonToken } from './json-tokens.js';
import type { MaskedValue, Masks } from './masks.js';
import { lookAlikesIn, standIn } from './placeholders.js';
import { LOOK_AHEAD, Surroundings } from './surroundings.js';

/** The matches of one guard, and what to put in their place. */
export type Edits = {
  readonly action: 'redact' | 'mask';
  readonly matches: readonly Match[];
  readonly areSecrets?: boolean;
};

/** Where the edited text stands. */
export type Setting = {
  masks: Masks;
  /** Puts a value into the vault. */
  hold(rule: string, value: string, wasNumber: boolean | undefined): MaskedValue;
  /** A URL that the model wrote gives its host no claim to a value. */
  isModels: boolean;
  /** In a stream, what has come before. */
  surroundings: Surroundings | undefined;
};

const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Cf}]/u;

// Where spans overlap, the strongest wins. A hidden character inside an address must not cost it its placeholder.
const REMOVE = 0;
const MASK = 1;
const MASK_SECRET = 2;
const REDACT = 3;

type Span = { rule: string; start: number; end: number; strength: number };

export const isInvisible = (text: string, { start, end }: Match): boolean => !VISIBLE.test(text.slice(start, end));

// A stray invisible mark is no news; a run this long can carry text.
const NOTABLE_HIDDEN_LENGTH = 8;

export const isNotable = (text: string, match: Match): boolean =>
  match.end - match.start >= NOTABLE_HIDDEN_LENGTH || !isInvisible(text, match);

function mergedSpans(text: string, edits: readonly Edits[]): Span[] {
  const spans = edits.flatMap(({ action, matches, areSecrets }) =>
    matches.map((match): Span => {
      const masking = areSecrets ? MASK_SECRET : MASK;
      const strength = action === 'mask' ? masking : isInvisible(text, match) ? REMOVE : REDACT;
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

export const MAY_HOLD_ESCAPE = /[\\%&\0]|''|=\r?\n|=[C-F][\dA-F]=|\d-? ?\r?\n[ >]{0,16}\d/;

/** What a value means. In a secret, what looks like an escape is one only inside JSON or a URL. */
function unescaped(value: string, { inJson, isEncoded }: { inJson: boolean; isEncoded: boolean }): string {
  if (!MAY_HOLD_ESCAPE.test(value) || lookAlikesIn(value).length > 0) return value;
  const text = (inJson && (parseJson(`"${value}"`) as string | undefined)) || value;
  if (!isEncoded) return text;
  const spaced = text.includes('%') ? text.replace(/(?<=\d)\+(?=\d)/g, ' ') : text;
  return unwrapValue(decode(spaced).text).replaceAll("''", "'");
}

export function* applyEdits(text: string, edits: readonly Edits[], setting: Setting): Pausable<string> {
  const { masks } = setting;
  const surroundings = setting.surroundings?.clone() ?? new Surroundings();
  let edited = '';
  // Joined at each step: a string that grows part by part keeps an object for every one.
  const parts: string[] = [];
  let length = 0;
  let copied = 0;
  const inUrls: { placeholder: string; around: Surroundings; end: number }[] = [];

  function write(part: string, readAs: string = part): void {
    parts.push(part);
    length += part.length;
    surroundings.advance(readAs);
  }

  function writeMask({ rule, strength }: Span, { start, end, isNumber }: JsonToken): void {
    if (strength === MASK_SECRET) masks.note('secret rules', rule);
    const { placeholder, value } = setting.hold(rule, text.slice(start, end), isNumber);
    if (surroundings.inUrl && !setting.isModels)
      inUrls.push({ placeholder, around: surroundings.clone(), end: length + placeholder.length });
    const hasEscapes = surroundings.json.inString && value.includes('\\') && value.length === end - start;
    if (hasEscapes) masks.note('escaped', placeholder);
    if (isNumber) masks.note('in field', `${placeholder} ${surroundings.jsonKey}`);
    const plain = unescaped(value, { inJson: hasEscapes, isEncoded: strength === MASK || surroundings.inUrl });
    if (plain !== value) masks.note(`plain ${placeholder}`, plain);
    write(placeholder, standIn(placeholder));
  }

  for (const [index, span] of mergedSpans(text, edits).entries()) {
    if (endsStep(index)) {
      edited += parts.splice(0).join('');
      yield;
    }
    if (span.end <= copied) continue;
    span.start = Math.max(span.start, copied);
    for (const token of jsonTokens(text, copied, span, surroundings.json) ?? [span]) {
      const quote = 'isNumber' in token && token.isNumber ? '"' : '';
      write(text.slice(copied, token.start) + quote);
      if (span.strength === REDACT) write(REDACTED);
      else if (span.strength !== REMOVE) writeMask(span, token);
      write(quote);
      copied = token.end;
    }
  }
  edited += parts.join('') + text.slice(copied);
  for (const { placeholder, around, end } of inUrls) {
    const host = around.hostAround(edited.slice(end, end + LOOK_AHEAD));
    if (host === undefined) continue;
    masks.note('in url', `${placeholder} ${host}`);
    masks.note('in url', `${placeholder} ${host} ${around.partOfUrl}`);
  }
  return edited;
}

/** The text with `filler` in place of each character of the spans, so that offsets still hold. */
export function overwrite(text: string, spans: readonly Omit<Match, 'rule'>[], filler: string): string {
  let [written, copied] = ['', 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= copied) continue;
    written += text.slice(copied, Math.max(start, copied)) + filler.repeat(end - Math.max(start, copied));
    copied = end;
  }
  return written + text.slice(copied);
}
