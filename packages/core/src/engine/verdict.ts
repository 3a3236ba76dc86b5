import type { Finding } from '../findings/finding.js';
import type { GuardException } from '../findings/guard-exception.js';
import type { Vault } from '../text/vault.js';

export type Blocked = {
  allowed: false;
  /** The key of the guard that blocked, or `limits`. */
  blockedBy: string;
  reason: string;
  code: string;
  /** What to tell the customer, if the chain's `replies` have words for this block. */
  reply?: string;
  findings: Finding[];
  /** The same block, ready to throw. It is left out of JSON and logs. */
  readonly error: GuardException;
};

/** The outcome of an inspection. `Cleaned` is what an allowed one hands back. */
export type Verdict<Cleaned = { text: string }> =
  ({ allowed: true; vault: Vault; findings: Finding[] } & Cleaned) | Blocked;

export function blockedVerdict(error: GuardException, findings: Finding[]): Blocked {
  const verdict = { allowed: false, blockedBy: error.guardKey, reason: error.message, code: error.code, findings };
  if (error.reply) Object.assign(verdict, { reply: error.reply });
  return Object.defineProperty(verdict, 'error', { value: error }) as Blocked;
}
