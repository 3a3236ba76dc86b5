import { checkOptions } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { GuardException } from '../findings/guard-exception.js';

export type Limits = {
  /** UTF-16 units per call or stream buffer. */
  maxChars: number;
  /** Levels of nesting in a structure. */
  maxDepth: number;
  /** Time that each asynchronous guard may take. */
  timeoutMs: number;
  /** How long a person has to answer, with `approveLater`. */
  ticketSeconds: number;
};

const DEFAULT_LIMITS: Limits = { maxChars: 8_000_000, maxDepth: 100, timeoutMs: 10_000, ticketSeconds: 86_400 };

/** Beyond these, the call stack overflows and timers fire at once. */
export const HIGHEST_LIMITS: Limits = {
  maxChars: Infinity,
  maxDepth: 500,
  timeoutMs: 2 ** 31 - 1,
  ticketSeconds: Infinity,
};

export function readLimits(given: Partial<Limits> = {}): Limits {
  const kind = 'a positive integer';
  checkOptions('limits', given, { maxChars: kind, maxDepth: kind, timeoutMs: kind, ticketSeconds: kind });
  const read = (name: keyof Limits): number => {
    const limit = given[name] ?? DEFAULT_LIMITS[name];
    if (limit > HIGHEST_LIMITS[name]) throw new ConfigError(`limits.${name} can be ${HIGHEST_LIMITS[name]} at most.`);
    return limit;
  };
  return {
    maxChars: read('maxChars'),
    maxDepth: read('maxDepth'),
    timeoutMs: read('timeoutMs'),
    ticketSeconds: read('ticketSeconds'),
  };
}

export const LIMITS_KEY = 'limits';

function pastLimit(code: string, message: string): GuardException {
  const block = new GuardException(message, { code });
  // Until its stack is read, an error keeps the calls in it alive, and they hold the oversized input.
  void block.stack;
  return block;
}

export const tooLong = ({ maxChars }: Limits): GuardException =>
  pastLimit('text_too_long', `The text is over the limit of ${maxChars} characters (limits.maxChars).`);

/** Even an empty string or part takes time and memory, so a call may have one for every 64 characters of its limit. */
export const mostParts = ({ maxChars }: Limits): number => Math.max(50_000, Math.floor(maxChars / 64));

export const tooManyParts = (limits: Limits): GuardException =>
  pastLimit('text_too_long', `The chat has over ${mostParts(limits)} messages and parts (limits.maxChars).`);

export const tooManyStrings = (limits: Limits): GuardException =>
  pastLimit('text_too_long', `The value has over ${mostParts(limits)} strings (limits.maxChars).`);

export const tooDeep = ({ maxDepth }: Limits): GuardException =>
  pastLimit('too_deep', `The value is nested more than ${maxDepth} levels deep (limits.maxDepth).`);

/** In characters. A vault never forgets, since a placeholder that it forgot could not be restored. */
export const HEAVIEST_VAULT = 32_000_000;

export const vaultFull = (): GuardException =>
  pastLimit('vault_full', `The vault holds over ${HEAVIEST_VAULT} characters. Start a new exchange.`);

export const cyclic = (): GuardException => pastLimit('cycle', 'The value contains itself.');

export const timedOut = (key: string, { timeoutMs }: Limits): GuardException =>
  pastLimit('guard_timeout', `The guard "${key}" gave no answer within ${timeoutMs} ms (limits.timeoutMs).`);
