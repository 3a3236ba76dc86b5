import type { ScanContext } from '../contract/contract.js';
import { isUnjudged, type GuardException } from '../findings/guard-exception.js';
import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';

/** A function is given the scan's context, with the keys that you added to it, such as a language. */
export type Reply = string | ((context: ScanContext) => string | undefined);

/** What a blocked customer is told: by the guard's key, and within that by the rule, such as a topic. `*` is any other. */
export type Replies = Readonly<Record<string, Reply | Readonly<Record<string, Reply>>>>;

export const ANY = '*';

const isReply = (value: unknown): value is Reply =>
  typeof value === 'function' || (typeof value === 'string' && value.trim() !== '');

export function checkReplies(replies: Replies = {}): Replies {
  for (const [key, given] of Object.entries(replies)) {
    if (isReply(given) || (isRecord(given) && Object.values(given).every(isReply))) continue;
    throw new ConfigError(`replies.${key} must be a text, a function, or an object that has one for each rule.`);
  }
  return replies;
}

const own = <Value>(record: Readonly<Record<string, Value>>, key = ''): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** A guard that failed has not objected to the customer, and words of ours would hide the outage. */
export function replyTo(block: GuardException, replies: Replies, context: ScanContext): string | undefined {
  if (isUnjudged(block) || (context.stage !== 'input' && context.stage !== 'output')) return undefined;
  const rule = block.findings[0]?.rule;
  // `off_topic` stands for `off_topic:orders` too.
  const rules = [rule, rule?.split(':')[0], ANY];
  const candidates = [own(replies, block.guardKey), own(replies, ANY)].flatMap((given) =>
    typeof given === 'object' ? rules.map((name) => own(given, name)) : [given],
  );
  for (const candidate of candidates) {
    const words = typeof candidate === 'function' ? candidate(context) : candidate;
    if (words && typeof words === 'string') return words;
  }
  return undefined;
}
