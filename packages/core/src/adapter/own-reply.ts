import { GuardException } from '../findings/guard-exception.js';

/** The application's own words for a block. `blocked` lets it tell them from the model's. */
export type OwnReply = { text: string; blocked: { guard: string; rule: string; code: string } };

/**
 * What an adapter answers in the model's place, if the error is a block for which the chain has `replies`.
 * @example const own = ownReplyTo(error); if (!own) throw error;
 */
export function ownReplyTo(error: unknown): OwnReply | undefined {
  if (!(error instanceof GuardException) || error.reply === undefined) return undefined;
  const { reply: text, guardKey: guard = '', findings, code } = error;
  return { text, blocked: { guard, rule: findings[0]?.rule ?? guard, code } };
}
