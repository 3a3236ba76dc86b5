import type { Secrets } from '../support/secrets.js';
import type { Limits } from '../text/limits.js';
import type { AllowedPassages } from './allowed-passages.js';
import type { Entry } from './entry.js';
import { inOrder } from './order.js';
import type { Replies } from './replies.js';

export type Settings = {
  readonly monitor: boolean;
  readonly limits: Limits;
  readonly secrets: Secrets | undefined;
  readonly replies: Replies;
  readonly allowedPassages?: AllowedPassages;
};

/** All that decides a chain's verdicts, as plain data. */
export type Policy = Settings & {
  /** In the order in which they run. */
  readonly entries: readonly Entry[];
  /** Those that find personal data or secrets. */
  readonly protectors: readonly Entry[];
  /** One of those leaves what it finds in the text. */
  readonly monitorsData: boolean;
};

export function createPolicy(
  { monitor, limits, secrets, replies, allowedPassages }: Settings,
  given: readonly Entry[],
): Policy {
  const entries = inOrder(given);
  const protectors = entries.filter(({ traits }) => traits.protects);
  const monitorsData = protectors.some(
    ({ monitors, actions }) => monitor || monitors || Object.values(actions).includes('monitor'),
  );
  return { monitor, limits, secrets, replies, allowedPassages, entries, protectors, monitorsData };
}

export const masksSecrets = ({ protectors }: Policy): boolean =>
  protectors.some(({ guard, traits }) => traits.masks && guard.protects === 'secrets');
