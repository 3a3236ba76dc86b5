import { checkName, checkOptions, type CloudConnection, type Delivery, type HookEvent } from '@phpclaw/core';
import { Account } from './account.js';
import { DEFAULT_PRIORITY, forbidsScan } from './cloud-manifest.js';
import { CloudPayloadBuilder, HIDDEN_FIELDS } from './cloud-payload-builder.js';
import { CloudScanGuard } from './cloud-scan-guard.js';
import { detailsOf } from './event-details.js';
import { Outage } from './outage.js';
import { warnOnce } from './warn-once.js';
import { CloudWire, isDecision } from './wire.js';

export type CloudSettings = {
  key: string;
  /** Features to turn off, and `hide_` names. */
  disable?: readonly string[];
  signingSecret?: string;
  failClosed?: boolean;
  baseUrl?: string;
  /** Posts the text of a block or a monitored finding, with personal data and secrets starred out. */
  blockedText?: boolean;
};

type Scanner = ReturnType<CloudConnection['scanner']>;

/** One owner's view of an account: its own `disable` list, secret and fail mode. */
export class Connection implements CloudConnection {
  readonly account: Account;
  readonly #disable: readonly string[];
  readonly #failClosed: boolean;
  readonly #blockedText: boolean;
  readonly #payloads: CloudPayloadBuilder;
  readonly #noScan = new Outage();
  readonly #guard: CloudScanGuard;
  #scanner: Scanner;
  #ready: Promise<void> | undefined;

  constructor(settings: CloudSettings) {
    checkOptions('cloud', settings, {
      key: 'a string',
      disable: 'a list of non-empty strings',
      signingSecret: 'a string',
      failClosed: 'true or false',
      baseUrl: 'a string',
      blockedText: 'true or false',
    });
    const { key, baseUrl, disable = [], signingSecret, failClosed = false, blockedText = false } = settings;
    const account = (this.account = Account.for({ key, baseUrl }));
    this.#disable = [...disable];
    this.#failClosed = failClosed;
    this.#blockedText = blockedText;
    this.#payloads = new CloudPayloadBuilder({ disable });
    this.#guard = new CloudScanGuard({ http: account.http, signingSecret, failClosed }, () => {
      if (!account.manifest) return undefined;
      const signsMessage = account.manifest.extensions.includes('message_signature');
      const scan = account.manifest.scanFeature(this.#disable);
      return scan ? { feature: scan.feature, signsMessage } : false;
    });
  }

  ready(): Promise<void> {
    // With nothing to send, not even the manifest is asked for.
    const idle = this.#disable.includes('observability') && forbidsScan(this.#disable);
    const loading = idle ? Promise.resolve() : this.account.ready();
    return (this.#ready ??= loading.then(() => this.#warnOfUnknownNames()));
  }

  scanner(): Scanner {
    const { manifest } = this.account;
    const blocksWithout = !manifest && this.#failClosed && !forbidsScan(this.#disable);
    const priority = blocksWithout ? DEFAULT_PRIORITY : manifest?.scanFeature(this.#disable)?.priority;
    if (priority === undefined) {
      if (this.#failClosed && !forbidsScan(this.#disable))
        this.#noScan.begin('cloudFailClosed is set, but the cloud manifest has no scan, so messages pass without one.');
      return undefined;
    }
    this.#noScan.end();
    if (this.#scanner?.priority !== priority) this.#scanner = { guard: this.#guard, priority };
    return this.#scanner;
  }

  forward(event: HookEvent): void {
    const { manifest, http } = this.account;
    if (!manifest?.forwards(event.event, this.#disable)) return;
    const hasDetails = manifest.extensions.includes('details');
    if (event.event === 'request.allowed' && !hasDetails) return;
    const body = this.#payloads.build(event.event, event);
    if (hasDetails) {
      // The original format wraps the decisions that it does not know, and the details say the same.
      if (isDecision(event.event)) delete body.payload;
      Object.assign(body, detailsOf(event, { disable: this.#disable, blockedText: this.#blockedText }));
    }
    if (manifest.extensions.includes('batches')) http.fireInBatch(body);
    else http.fire(CloudWire.paths.event, body);
  }

  flush(timeoutMs?: number): Promise<Delivery> {
    return this.account.http.flush(timeoutMs);
  }

  #warnOfUnknownNames(): void {
    const known = new Set([
      'observability',
      'scan',
      ...HIDDEN_FIELDS.keys(),
      ...(this.account.manifest?.features() ?? []),
    ]);
    for (const name of this.#disable) {
      try {
        checkName('cloudDisable name', name, [...known], 'It is ignored, so it hides nothing.');
      } catch (error) {
        warnOnce((error as Error).message);
      }
    }
  }
}
