import { ConfigError } from '../support/config-error.js';
import { warn } from '../support/shared.js';
import type { GuardChain } from '../chain/guard-chain.js';
import type { Exchange } from '../exchange/exchange.js';
import { subscription, type Subscription } from '../hooks/listeners.js';
import type { CloudConnection, CloudOptions, Delivery, Scanner } from './cloud-options.js';
import { findClient, noDelivery } from './find-client.js';

const LISTENER_PRIORITY = 100;
/** Marks a guard that posts messages under a cloud key. A link's own settings overrule it. */
const POSTS_TO_CLOUD = Symbol.for('phpclaw.postsToCloud');
// As `forbidsScan` in @phpclaw/cloud, which cannot be asked when bundled code has not passed it in.
const KEEP_MESSAGES_HOME = ['scan', 'hide_inputs'];

/** One agent's or adapter's own use of the cloud. Nothing happens until `start`. */
export class CloudLink {
  listeners: readonly Subscription[] = [];
  /** Equal for two links that would post an event alike. */
  readonly destination: string;
  readonly #options: CloudOptions;
  readonly #views = new WeakMap<GuardChain, { scanner: Scanner | undefined; chain: GuardChain }>();
  readonly #scanning = new WeakSet<GuardChain>();
  #connecting: Promise<CloudConnection> | undefined;
  #hasWarned = false;

  constructor(options: CloudOptions) {
    if (options.cloud !== undefined && typeof options.cloud?.connect !== 'function') {
      throw new ConfigError('"cloud" takes CloudManager from @phpclaw/cloud.');
    }
    this.#options = { ...options, cloudKey: options.cloudKey?.trim(), cloudDisable: [...(options.cloudDisable ?? [])] };
    const { cloudKey, cloudBaseUrl, cloudDisable = [], cloudBlockedText = false } = this.#options;
    const hidden = cloudDisable.filter((name) => name !== 'scan').sort();
    this.destination = JSON.stringify([cloudKey, cloudBaseUrl, hidden, cloudBlockedText]);
  }

  async start(): Promise<CloudConnection | undefined> {
    if (!this.#options.cloudKey) return undefined;
    const connection = await (this.#connecting ??= this.#connect(this.#options.cloudKey));
    await connection.ready();
    return connection;
  }

  /**
   * Starts the link, and gives the chain with the link's scan guard in place of any other, or with none if its settings
   * forbid the scan. The chain itself is not changed.
   */
  async extend(chain: GuardChain): Promise<GuardChain> {
    const connection = await this.start();
    const scanner = connection?.scanner();
    const isForbidden = connection && this.#options.cloudDisable?.some((name) => KEEP_MESSAGES_HOME.includes(name));
    if (!scanner && !isForbidden) return chain;
    let view = this.#views.get(chain);
    if (!view || view.scanner !== scanner) {
      this.#views.set(chain, (view = { scanner, chain: chain.fork((guard) => POSTS_TO_CLOUD in guard) }));
      if (scanner) this.#scanning.add(view.chain.register(scanner.guard, scanner.priority));
    }
    return view.chain;
  }

  /** An exchange that the application made keeps its own chain, which may lack the scan that `chain` was given. */
  warnIfUnscanned(chain: GuardChain, exchange: Exchange): void {
    if (
      this.#hasWarned ||
      !this.#scanning.has(chain) ||
      exchange
        .internals()
        .policy()
        .entries.some(({ guard }) => POSTS_TO_CLOUD in guard)
    )
      return;
    this.#hasWarned = true;
    warn(
      'The cloud scan does not judge a request that brings its own exchange. To go without the scan, and without this warning, set cloudDisable: ["scan"].',
    );
  }

  async flush(timeoutMs?: number): Promise<Delivery> {
    return (await this.#connecting)?.flush(timeoutMs) ?? noDelivery();
  }

  async #connect(key: string): Promise<CloudConnection> {
    const { cloud, cloudDisable, cloudSigningSecret, cloudFailClosed, cloudBaseUrl, cloudBlockedText } = this.#options;
    const settings = {
      key,
      disable: cloudDisable,
      signingSecret: cloudSigningSecret,
      failClosed: cloudFailClosed,
      baseUrl: cloudBaseUrl,
      // An older client refuses a setting that it does not know.
      ...(cloudBlockedText ? { blockedText: true } : {}),
    };
    const connection = (cloud ?? (await findClient())).connect(settings);
    this.listeners = [subscription('*', connection.forward.bind(connection), LISTENER_PRIORITY)];
    return connection;
  }
}
