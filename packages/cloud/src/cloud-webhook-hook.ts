import type { HookEvent } from '@phpclaw/core';
import type { CloudHttp } from './cloud-http.js';
import { CloudPayloadBuilder } from './cloud-payload-builder.js';
import { CloudWire } from './wire.js';

export type CloudWebhookHookOptions = { http: CloudHttp; disable?: readonly string[] };

/**
 * The listener that posts events, reduced, without waiting. `CloudManager` gives it those that the manifest lists.
 * @example HookRegistry.on('agent.after', new CloudWebhookHook({ http }).handle)
 */
export class CloudWebhookHook {
  readonly handle: (event: HookEvent) => void;

  constructor({ http, disable }: CloudWebhookHookOptions) {
    const payloads = new CloudPayloadBuilder({ disable });
    this.handle = (context) => {
      if (context.event !== 'provider.token') http.fire(CloudWire.paths.event, payloads.build(context.event, context));
    };
  }
}
