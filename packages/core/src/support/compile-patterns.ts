import { ConfigError } from './config-error.js';

const DELIMITED = /^\/(.+)\/([a-z]*)$/s;

function compile(subject: string, pattern: unknown): RegExp {
  if (!(pattern instanceof RegExp) && (typeof pattern !== 'string' || pattern === ''))
    throw new ConfigError(`${subject} must be a RegExp or a non-empty string.`);
  const [, source, flags = ''] = DELIMITED.exec(String(pattern)) ?? [];
  try {
    return new RegExp(source ?? pattern, `${flags.replace(/[dgy]/g, '')}dg`);
  } catch {
    // The engine's message quotes the pattern, which may itself be a secret or personal data.
    throw new ConfigError(
      `${subject} is not a valid regular expression. Write "source" or "/source/flags" in JavaScript syntax.`,
    );
  }
}

/**
 * Reads a guard's `customPatterns` option. Each becomes a private copy with the flags `d` and `g`, so that neither its
 * `lastIndex` nor a sticky flag can hide a match.
 * @example for (const [rule, pattern] of compilePatterns('MyGuard', { order_code: '/ord-\\d+/i' })) text.matchAll(pattern)
 */
export function compilePatterns(
  owner: string,
  patterns: Readonly<Record<string, RegExp | string>>,
): [name: string, pattern: RegExp][] {
  if (patterns instanceof RegExp || patterns instanceof Map)
    throw new ConfigError(
      `The ${owner} option "customPatterns" must be a plain object, such as { order_code: /ORD-\\d+/ }.`,
    );
  return Object.entries(patterns).map(([name, pattern]) => [
    name,
    compile(`The ${owner} custom pattern "${name}"`, pattern),
  ]);
}
