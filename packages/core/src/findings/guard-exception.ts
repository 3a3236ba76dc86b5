import type { Finding, Match } from './finding.js';

const BRAND = Symbol.for('phpclaw.GuardException');

export type GuardExceptionOptions = {
  /** The guard's class or its name. A chain fills it in when absent. */
  guardClass?: string | { name: string };
  /** Defaults to `blocked`. */
  code?: string;
  findings?: readonly Match[];
  retryAfterSeconds?: number;
};

/**
 * A block. It names the guard and the offsets, and never holds the scanned text.
 * @example throw new GuardException('Message blocked: disallowed language.', { guardClass: ProfanityGuard })
 */
export class GuardException extends Error {
  override name = 'GuardException';
  guardClass: string | undefined;
  guardKey: string | undefined;
  readonly code: string;
  /** A chain adds `guard` and `action` to each. */
  findings: readonly (Match & Partial<Finding>)[];
  readonly retryAfterSeconds: number | undefined;
  /** What to tell the customer, if the chain's `replies` have words for this block. */
  declare reply?: string;

  constructor(message: string, { guardClass, code, findings, retryAfterSeconds }: GuardExceptionOptions = {}) {
    super(message);
    this.guardClass = typeof guardClass === 'string' ? guardClass : guardClass?.name;
    this.code = code ?? 'blocked';
    this.findings = findings ?? [];
    this.retryAfterSeconds = retryAfterSeconds;
    Object.defineProperty(this, BRAND, { value: true });
  }

  // The brand makes `instanceof` hold across installed copies of core; subclasses keep the ordinary check.
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== GuardException) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

const UNJUDGED = [
  'guard_timeout',
  'guard_overloaded',
  'guard_unavailable',
  'rate_limit_unavailable',
  'cloud_unavailable',
  'cloud_unverified',
];

/** The guard could not judge the text, which is blocked through no fault of its own. */
export const isUnjudged = ({ code }: { code?: string }): boolean => UNJUDGED.includes(code ?? '');
