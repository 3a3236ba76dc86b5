import { ConfigError } from '@phpclaw/core';

const DELIMITED = /^\/(.+)\/([a-z]*)$/s;

/** A private, global copy of a user's pattern, so that its `lastIndex` and sticky flag cannot hide a match. */
export function compileCustomPattern(name: string, pattern: unknown): RegExp {
  const subject = `The PiiDetectionGuard custom pattern "${name}"`;
  if (pattern instanceof RegExp) return globalCopy(pattern.source, pattern.flags);
  if (typeof pattern !== 'string' || pattern === '') {
    throw new ConfigError(`${subject} must be a RegExp or a non-empty string.`);
  }
  const [, source = pattern, flags = ''] = DELIMITED.exec(pattern) ?? [];
  try {
    return globalCopy(source, flags);
  } catch {
    // The engine's message quotes the pattern, which may itself be personal data.
    throw new ConfigError(
      `${subject} is not a valid regular expression. Write "source" or "/source/flags" in JavaScript syntax.`,
    );
  }
}

function globalCopy(source: string, flags: string): RegExp {
  return new RegExp(source, `${flags.replace(/[gy]/g, '')}g`);
}
