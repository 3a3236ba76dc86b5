import { checkOptions, ConfigError, GuardException, type Guard, type ScanContext } from '@phpclaw/core';
import type { CloudHttp } from './cloud-http.js';
import { verify } from './signing.js';
import type { Json } from './transport.js';
import { warnOnce } from './warn-once.js';

export type CloudScanGuardOptions = {
  http: CloudHttp;
  /** With one, a reply that is not signed with it blocks. */
  signingSecret?: string;
  /** Blocks when the endpoint cannot be reached. */
  failClosed?: boolean;
};

/** The feature's name in the manifest; `false` if it has none, and `undefined` while there is no manifest. */
type Feature = () => string | false | undefined;

const POSTS_TO_CLOUD: unique symbol = Symbol.for('phpclaw.postsToCloud');

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

const unverified = (): GuardException =>
  new GuardException('Cloud security scan response could not be verified.', { code: 'cloud_unverified' });

/**
 * Posts each message to the scan endpoint, and blocks when the reply says so.
 * @example new CloudScanGuard({ http: new CloudHttp({ key }), signingSecret, failClosed: true })
 */
export class CloudScanGuard implements Guard {
  /** @internal The guard's key follows from its name, so no minifier may change it. */
  static readonly name = 'CloudScanGuard';
  readonly oncePerRequest = true;
  readonly cleanedOnly = true;
  /** @internal Lets an agent or an adapter with cloud settings of its own leave this guard out. */
  readonly [POSTS_TO_CLOUD] = true;
  readonly #options: CloudScanGuardOptions;
  readonly #feature: Feature;

  constructor(options: CloudScanGuardOptions);
  /** @internal */
  constructor(options: CloudScanGuardOptions, feature: Feature);
  constructor(options: CloudScanGuardOptions, feature: Feature = () => 'scan') {
    checkOptions('CloudScanGuard', options, {
      http: 'an object',
      signingSecret: 'a string',
      failClosed: 'true or false',
    });
    if (!options.http) throw new ConfigError('CloudScanGuard needs "http", a CloudHttp.');
    this.#options = { ...options };
    this.#feature = feature;
  }

  async scan(message: string, context?: ScanContext): Promise<void> {
    const { http, signingSecret, failClosed } = this.#options;
    const feature = this.#feature();
    if (feature === false) return;
    // A lone surrogate would make the receiver refuse the request, which fails open.
    const reply =
      feature === undefined
        ? 'unreachable'
        : await http.exchange('/v1/scan', { message: message.toWellFormed(), feature }, context?.signal);
    context?.signal?.throwIfAborted();
    if (typeof reply === 'object') return this.#obey(reply);
    if (reply === 'garbled' && signingSecret) throw unverified();
    if (failClosed) {
      throw new GuardException('Cloud security scan is unavailable, request blocked (fail-closed mode).', {
        code: 'cloud_unavailable',
      });
    }
    warnOnce('The cloud scan is unavailable, so messages pass without it. Set cloudFailClosed to block them.');
  }

  async #obey(reply: Json): Promise<void> {
    const { signingSecret } = this.#options;
    const allowed = (reply.allowed ?? true) === true;
    const reason = textOf(reply.reason);
    if (
      signingSecret &&
      !(await verify(signingSecret, `${allowed}${reason}${textOf(reply.request_id)}`, reply.signature))
    )
      throw unverified();
    if (!allowed) throw new GuardException(reason || 'Cloud security scan blocked this message.');
  }
}
