import { checkName } from './check-name.js';
import { ConfigError } from './config-error.js';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const KINDS = {
  'true or false': (value) => typeof value === 'boolean',
  'a string': (value) => typeof value === 'string',
  'a number': (value) => Number.isFinite(value),
  'a positive number': (value) => Number.isFinite(value) && (value as number) > 0,
  'a positive integer': (value) => Number.isSafeInteger(value) && (value as number) > 0,
  'a function': (value) => typeof value === 'function',
  'an object': isRecord,
  'an AbortSignal': (value) => isRecord(value) && typeof value.throwIfAborted === 'function',
  'a list': Array.isArray,
  'a list of non-empty strings': (value) =>
    Array.isArray(value) && value.every((item) => typeof item === 'string' && item.trim() !== ''),
  'any value': () => true,
} satisfies Record<string, (value: unknown) => boolean>;

/** A kind of value, or the list of the strings that are allowed. */
export type OptionKind = keyof typeof KINDS | readonly string[];

/**
 * Throws a `ConfigError` for an unknown option or a value of the wrong kind. Absent options pass.
 * @example checkOptions('MessageLengthGuard', options, { maxLength: 'a positive integer' })
 */
export function checkOptions<Options extends object>(
  owner: string,
  options: Options,
  kinds: { [Name in keyof Options]-?: OptionKind },
): void {
  if (!isRecord(options)) throw new ConfigError(`The options of ${owner} must be an object.`);
  for (const [name, value] of Object.entries(options)) {
    checkName(`${owner} option`, name, Object.keys(kinds));
    if (value === undefined) continue;
    const kind: OptionKind = kinds[name as keyof Options];
    if (typeof kind !== 'string') checkName(name, value, kind);
    else if (!KINDS[kind](value)) throw new ConfigError(`The ${owner} option "${name}" must be ${kind}.`);
  }
}
