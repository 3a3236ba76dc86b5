import { checkOptions, ConfigError, GuardException, type Guard, type ScanContext } from '@phpclaw/core';
import type { CloudHttp } from './cloud-http.js';
import type { Json, Reply } from './transport.js';
import { CloudWire, isSigned, type Question } from './wire.js';

export type CloudScanGuardOptions = {
  http: CloudHttp;
  /** With one, a reply that is not signed with it blocks. */
  signingSecret?: string;
  /** Blocks when the endpoint cannot be reached. */
  failClosed?: boolean;
};

/** What the manifest says of the scan; `false` if it has none, and `undefined` while there is no manifest. */
export type Feature = () => { feature: string; signsMessage: boolean } | false | undefined;

const POSTS_TO_CLOUD: unique symbol = Symbol.for('phpclaw.postsToCloud');

export const postsToCloud = (guard: Guard): boolean => POSTS_TO_CLOUD in guard;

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
  constructor(options: CloudScanGuardOptions, feature: Feature = () => ({ feature: 'scan', signsMessage: false })) {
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
    const offer = this.#feature();
    if (offer === false) return;
    // A lone surrogate would make the receiver refuse the request, which fails open.
    const question = { message: message.toWellFormed(), nonce: signingSecret ? crypto.randomUUID() : undefined };
    const reply = offer ? await this.#ask(question, offer.feature, context?.signal) : 'unreachable';
    context?.signal?.throwIfAborted();
    if (reply === 'garbled' && signingSecret) throw unverified();
    // Without a signature to vouch for it, a reply that has no verdict is an error page.
    if (offer && typeof reply === 'object' && (signingSecret || (reply.allowed ?? null) !== null)) {
      http.scanOutage.end();
      return this.#obey(reply, question, offer.signsMessage);
    }
    if (failClosed) {
      throw new GuardException('Cloud security scan is unavailable, request blocked (fail-closed mode).', {
        code: 'cloud_unavailable',
      });
    }
    http.scanOutage.begin(
      'The cloud scan is unavailable, so messages pass without it. Set cloudFailClosed to block them.',
    );
  }

  #ask({ message, nonce }: Question, feature: string, signal: AbortSignal | undefined): Promise<Reply> {
    const headers = nonce ? { [CloudWire.nonceHeader]: nonce } : undefined;
    return this.#options.http.ask(CloudWire.paths.scan, { message, feature }, { signal, headers });
  }

  async #obey(reply: Json, question: Question, signsMessage: boolean): Promise<void> {
    const { signingSecret } = this.#options;
    const allowed = (reply.allowed ?? true) === true;
    const verdict = { ...reply, allowed, reason: textOf(reply.reason), request_id: textOf(reply.request_id) };
    if (signingSecret && !(await isSigned(signingSecret, verdict, question, signsMessage))) throw unverified();
    if (!allowed) throw new GuardException(verdict.reason || 'Cloud security scan blocked this message.');
  }
}
