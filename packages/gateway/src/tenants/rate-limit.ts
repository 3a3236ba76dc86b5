import { createHash } from 'node:crypto';
import { GuardException, type GuardsConfig, type ScanContext } from '@phpclaw/core';
import type { RateLimitOptions } from 'phpclaw';
import type { Identity } from '../http/identity.js';
import type { SharedState } from '../shared-state.js';

const UNCOUNTED = '';

/** A digest, since a caller's id may be personal data. */
export const callerKey = ({ tenant, callerId }: Identity): string =>
  createHash('sha256')
    .update(JSON.stringify([tenant, callerId]))
    .digest('base64url');

function keyOf(context: ScanContext & { isLaterStep?: boolean }): string {
  const { callerId, tenant, isLaterStep } = context;
  if (callerId !== undefined) return isLaterStep ? UNCOUNTED : callerKey({ callerId, tenant });
  throw new GuardException(
    'The rate limit cannot tell this sender from others, so one could lock out all. Send x-phpclaw-caller; to limit all together, give all the same.',
    { code: 'caller_needed' },
  );
}

/** The same configuration, with its rate limit counted outside the chain, where a reload does not reset it. */
export function withSharedRateLimit(config: GuardsConfig, state: SharedState): GuardsConfig {
  const given = config.guards?.rate_limit;
  if (!given) return config;
  const settings = given === true ? {} : given;
  const { maxRequests = 60, windowSeconds = 60 }: RateLimitOptions = settings.options ?? {};
  const counter = state.counter('requests', Math.ceil(windowSeconds));

  async function consume(key: string): Promise<void> {
    if (key === UNCOUNTED) return;
    const { consumedPoints, msBeforeNext } = await counter.consume(key);
    if (consumedPoints > maxRequests)
      throw Object.assign(new Error('Over the limit'), { consumedPoints, msBeforeNext });
  }

  const options = { ...settings.options, callerIdResolver: keyOf, store: { consume } };
  return { ...config, guards: { ...config.guards, rate_limit: { ...settings, options } } };
}
