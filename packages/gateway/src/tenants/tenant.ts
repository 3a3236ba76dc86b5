import { CloudManager } from '@phpclaw/cloud';
import { GuardSource, type GuardsConfig } from '@phpclaw/core';
import { commandSecret } from '@phpclaw/core/node';
import { guardedFetch, type GuardedFetch } from '@phpclaw/fetch';
import { createGuards } from 'phpclaw';
import type { Settings } from '../options.js';
import type { UpstreamClient } from '../proxy/upstream-client.js';
import type { SharedState } from '../shared-state.js';
import { withSharedRateLimit } from './rate-limit.js';
import { ToolLoops } from './tool-loops.js';

/** One configuration, ready for requests. Its `name` is empty if it is not a tenant's own. */
export type Tenant = {
  name: string;
  config: GuardsConfig;
  fetch: GuardedFetch;
  source: GuardSource<[]>;
  /** Only where there is a rate limit. */
  toolLoops?: ToolLoops;
};

export type Services = { settings: Settings; state: SharedState; client: UpstreamClient };

export function createTenant(name: string, config: GuardsConfig, { settings, state, client }: Services): Tenant {
  const guards = createGuards({ ...withSharedRateLimit(config, state), secret: config.secret ?? commandSecret() });
  if (guards.keys().length === 0)
    settings.log(`No guard is configured${name && ` for ${name}`}, so everything passes.`);

  const { cloudKey, cloudBaseUrl, cloudDisable, cloudSigningSecret, cloudFailClosed, cloudBlockedText } = settings;
  const cloud = { cloudKey, cloudBaseUrl, cloudDisable, cloudSigningSecret, cloudFailClosed, cloudBlockedText };
  const shared = { guards, ...cloud, cloudCorrections: settings.cloudCorrections, cloud: CloudManager };
  // A coding agent cannot redeem a ticket, and would end its task on an error.
  const isForAgent = config.preset === 'coding';
  const { onRefusal = isForAgent ? 'continue' : 'reject', onQuestion = isForAgent ? 'refuse' : 'ticket' } = settings;
  const fetch = guardedFetch({
    ...shared,
    onRefusal,
    approveLater: onQuestion === 'ticket',
    store: state.store,
    pass: settings.pass,
    passFields: settings.passFields,
    fetch: client.fetch,
  });
  const toolLoops = config.guards?.rate_limit ? new ToolLoops(state) : undefined;
  return { name, config, fetch, source: new GuardSource('The gateway', shared), toolLoops };
}
