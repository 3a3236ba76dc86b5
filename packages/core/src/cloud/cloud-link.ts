import { cleans } from '../chain/action-for.js';
import { POLICY, type Policy } from '../chain/policy.js';
import { ConfigError } from '../config-error.js';
import type { GuardChain } from '../guard-chain.js';
import { subscription, type Subscription } from '../hooks/listeners.js';
import type { CloudConnection, CloudOptions, Delivery, Scanner } from './cloud-options.js';
import { findClient, noDelivery } from './find-client.js';

const LISTENER_PRIORITY = 100;

/** One agent's or adapter's own use of the cloud. Nothing happens until `start`. */
export class CloudLink {
  listeners: readonly Subscription[] = [];
  readonly #options: CloudOptions;
  readonly #views = new WeakMap<Policy, { scanner: Scanner; chain: GuardChain }>();
  #connecting: Promise<CloudConnection> | undefined;

  constructor(options: CloudOptions) {
    if (options.cloud !== undefined && typeof options.cloud?.connect !== 'function') {
      throw new ConfigError('"cloud" takes CloudManager from @phpclaw/cloud.');
    }
    this.#options = { ...options, cloudKey: options.cloudKey?.trim(), cloudDisable: [...(options.cloudDisable ?? [])] };
  }

  async start(): Promise<CloudConnection | undefined> {
    if (!this.#options.cloudKey) return undefined;
    const connection = await (this.#connecting ??= this.#connect(this.#options.cloudKey));
    await connection.ready();
    return connection;
  }

  /** Starts the link, and gives the chain with the cloud's scan guard added. The chain itself is not changed. */
  async extend(chain: GuardChain): Promise<GuardChain> {
    const scanner = (await this.start())?.scanner();
    if (!scanner) return chain;
    const policy = chain[POLICY];
    let view = this.#views.get(policy);
    if (view?.scanner !== scanner) {
      // No manifest may move the scan ahead of the guards that take personal data and secrets out.
      const cleaners = policy.entries.filter(
        ({ actions }) => cleans(actions.input) || cleans(actions.context) || cleans(actions.tool_arguments),
      );
      const priority = Math.max(scanner.priority, ...cleaners.map((entry) => entry.priority));
      this.#views.set(policy, (view = { scanner, chain: chain.fork().register(scanner.guard, priority) }));
    }
    return view.chain;
  }

  async flush(timeoutMs?: number): Promise<Delivery> {
    return (await this.#connecting)?.flush(timeoutMs) ?? noDelivery();
  }

  async #connect(key: string): Promise<CloudConnection> {
    const { cloud, cloudDisable, cloudSigningSecret, cloudFailClosed, cloudBaseUrl } = this.#options;
    const settings = {
      key,
      disable: cloudDisable,
      signingSecret: cloudSigningSecret,
      failClosed: cloudFailClosed,
      baseUrl: cloudBaseUrl,
    };
    const connection = (cloud ?? (await findClient())).connect(settings);
    this.listeners = [subscription('*', connection.forward.bind(connection), LISTENER_PRIORITY)];
    return connection;
  }
}
