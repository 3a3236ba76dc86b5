import type { JsonPosition } from './json-position.js';

export type JsonToken = { start: number; end: number; isNumber?: boolean };

const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;

/**
 * What to replace in place of a span that lies in JSON, so that the JSON stays valid: the contents of its strings, with
 * whole escapes, and its numbers, whole. Gives `undefined` for a span in other text. `from` is where `position` stands.
 */
export function jsonTokens(
  text: string,
  from: number,
  span: JsonToken,
  position: JsonPosition,
): JsonToken[] | undefined {
  const probe = position.clone();
  const before = text.slice(from, span.start);
  for (let at = 0; (at = probe.skipProse(before, at)) < before.length; at++) probe.step(before[at]!);
  const lead = probe.continuesWith(text[span.start]!) ? Math.min(probe.unfinished, span.start - from) : 0;

  const tokens: JsonToken[] = [];
  for (let at = span.start; at < text.length && (at < span.end || probe.continuesWith(text[at]!)); at++) {
    const part = probe.step(text[at]!);
    if (part === 'text') return undefined;
    if (part === 'syntax') continue;
    const last = tokens.at(-1);
    if (last?.end === at) last.end++;
    else tokens.push({ start: at === span.start ? at - lead : at, end: at + 1, isNumber: part === 'number' });
  }
  // An address in square brackets, as logs write it, is no JSON number.
  const isSound = ({ start, end, isNumber }: JsonToken): boolean =>
    !isNumber || JSON_NUMBER.test(text.slice(start, end));
  return tokens.length > 0 && tokens.every(isSound) ? tokens : undefined;
}
