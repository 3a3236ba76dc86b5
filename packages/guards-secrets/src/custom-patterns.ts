import { ConfigError, type Match } from '@phpclaw/core';
import { decode } from '@phpclaw/normalize';
import { Reading, readingsOf } from './reading.js';

export type CustomPattern = readonly [rule: string, pattern: RegExp];

const DELIMITED = /^\/(.+)\/([a-z]*)$/s;

/** A private, global copy of a user's pattern, so that its `lastIndex` and sticky flag cannot hide a match. */
function compile(name: string, pattern: unknown): RegExp {
  const subject = `The SecretsGuard custom pattern "${name}"`;
  if (!(pattern instanceof RegExp) && (typeof pattern !== 'string' || pattern === ''))
    throw new ConfigError(`${subject} must be a RegExp or a non-empty string.`);
  const [, source, flags = ''] = DELIMITED.exec(String(pattern)) ?? [];
  try {
    return new RegExp(source ?? pattern, `${flags.replace(/[dgy]/g, '')}dg`);
  } catch {
    // The engine's message quotes the pattern, which may itself be a secret.
    throw new ConfigError(
      `${subject} is not a valid regular expression. Write "source" or "/source/flags" in JavaScript syntax.`,
    );
  }
}

export function compileCustomPatterns(patterns: object): CustomPattern[] {
  if (patterns instanceof RegExp || patterns instanceof Map)
    throw new ConfigError(
      'The SecretsGuard option "customPatterns" must be a plain object, such as { shop_key: /shop_\\w{32}/ }.',
    );
  return Object.entries(patterns).map(([name, pattern]) => [name, compile(name, pattern)]);
}

/** Matches in the text as written and as decoded. A group named `secret` narrows a match to itself. */
export function findCustom(text: string, patterns: readonly CustomPattern[]): Match[] {
  const view = decode(text);
  const readings = readingsOf(text);
  if (view.changed) readings.push(new Reading(text, (start, end) => view.widen(start, end)));
  return readings.flatMap((reading) => {
    for (const [rule, pattern] of patterns) {
      for (const { indices } of reading.text.matchAll(pattern)) {
        const [start, end] = indices!.groups?.secret ?? indices![0]!;
        if (end > start) reading.report(rule, start, end);
      }
    }
    return reading.found;
  });
}
