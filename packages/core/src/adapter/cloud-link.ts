import type { GuardChain } from '../chain/guard-chain.js';
import type { Exchange } from '../exchange/exchange.js';
import { GuardException } from '../findings/guard-exception.js';
import { subscription, type Subscription } from '../hooks/listeners.js';
import { ConfigError } from '../support/config-error.js';
import { warn } from '../support/shared.js';
import type { CloudClient, CloudConnection, CloudOptions, Delivery } from './cloud-options.js';

const LISTENER_PRIORITY = 100;
const NO_CLIENT = 'A cloud key is set, but @phpclaw/cloud was not found';
const REMEDY = 'Install it; in bundled code, pass its CloudManager as "cloud".';

let hasWarned = false;

async function findClient(): Promise<CloudClient | undefined> {
  const { importInstalled } = await import('@phpclaw/core/node');
  const installed = (await importInstalled('@phpclaw/cloud')) as { CloudManager: CloudClient } | undefined;
  if (!installed && !hasWarned) warn(`${NO_CLIENT}, so nothing is sent or scanned. ${REMEDY}`);
  hasWarned ||= !installed;
  return installed?.CloudManager;
}

/** One agent's or adapter's own use of the cloud. Nothing happens until `start`. */
export class CloudLink {
  listeners: readonly Subscription[] = [];
  /** Equal for two links that would post an event alike. */
  readonly destination: string;
  readonly #options: CloudOptions;
  #connecting: Promise<CloudConnection | undefined> | undefined;
  #connection: CloudConnection | undefined;

  constructor(options: CloudOptions) {
    if (options.cloud !== undefined && typeof options.cloud?.connect !== 'function')
      throw new ConfigError('"cloud" takes CloudManager from @phpclaw/cloud.');
    if (options.cloudCorrections && options.cloudKey?.trim() && !options.cloudSigningSecret)
      throw new ConfigError(
        'Corrections are signed, so they need the project\'s signing secret: "cloudSigningSecret", or PHPCLAW_CLOUD_SIGNING_SECRET for a command.',
      );
    this.#options = { ...options, cloudKey: options.cloudKey?.trim(), cloudDisable: [...(options.cloudDisable ?? [])] };
    const { cloudKey, cloudBaseUrl, cloudDisable = [], cloudBlockedText = false } = this.#options;
    const hidden = cloudDisable.filter((name) => name !== 'scan').sort();
    this.destination = JSON.stringify([cloudKey, cloudBaseUrl, hidden, cloudBlockedText]);
  }

  async start(): Promise<CloudConnection | undefined> {
    if (!this.#options.cloudKey) return undefined;
    const connection = await (this.#connecting ??= this.#connect());
    await connection?.ready();
    return connection;
  }

  /** Starts the link, and gives the chain with the link's scan. */
  async extend(chain: GuardChain): Promise<GuardChain> {
    const connection = await this.start();
    if (connection) return connection.extend(chain);
    if (!this.#options.cloudKey || !this.#options.cloudFailClosed) return chain;
    throw new GuardException(`${NO_CLIENT}, and cloudFailClosed is on. ${REMEDY}`, { code: 'cloud_unavailable' });
  }

  warnIfUnscanned(chain: GuardChain, exchange: Exchange): void {
    const { entries } = exchange.internals().policy();
    this.#connection?.warnIfUnscanned(
      chain,
      entries.map(({ guard }) => guard),
    );
  }

  async flush(timeoutMs?: number): Promise<Delivery> {
    const connection = await this.#connecting;
    return connection?.flush(timeoutMs) ?? { sent: 0, pending: 0, dropped: { queueFull: 0, undelivered: 0 } };
  }

  async #connect(): Promise<CloudConnection | undefined> {
    const connection = (this.#options.cloud ?? (await findClient()))?.connect(this.#options);
    if (connection) this.listeners = [subscription('*', connection.forward.bind(connection), LISTENER_PRIORITY)];
    return (this.#connection = connection);
  }
}
