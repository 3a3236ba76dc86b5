import { checkName, checkOptions } from '@phpclaw/core';
import type { CloudConnection, Delivery, Guard, GuardChain, HookEvent } from '@phpclaw/core';
import { Account } from './account.js';
import { DEFAULT_PRIORITY, forbidsScan, isForwardable, type CloudManifest } from './cloud-manifest.js';
import { CloudPayloadBuilder, HIDDEN_FIELDS } from './cloud-payload-builder.js';
import { CloudScanGuard, type Feature } from './cloud-scan-guard.js';
import type { Corrections } from './corrections.js';
import { detailsOf } from './event-details.js';
import { Outage } from './outage.js';
import { ScanningChains, type Scanner } from './scanning-chains.js';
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

/** One owner's view of an account: its own `disable` list, secret and fail mode. */
export class Connection implements CloudConnection {
  readonly account: Account;
  readonly #disable: readonly string[];
  readonly #failClosed: boolean;
  readonly #blockedText: boolean;
  readonly #payloads: CloudPayloadBuilder;
  readonly #noScan = new Outage();
  readonly #guard: CloudScanGuard;
  readonly #chains = new ScanningChains();
  readonly #corrections: Corrections | undefined;
  readonly #corrected = new WeakMap<GuardChain, GuardChain>();
  #scanner: Scanner | undefined;
  #ready: Promise<void> | undefined;

  constructor(settings: CloudSettings, takesCorrections = false) {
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
    if (takesCorrections && signingSecret) this.#corrections = account.correctionsSignedWith(signingSecret);
    this.#disable = [...disable];
    this.#failClosed = failClosed;
    this.#blockedText = blockedText;
    this.#payloads = new CloudPayloadBuilder({ disable });
    this.#guard = new CloudScanGuard({ http: account.http, signingSecret, failClosed }, () => this.#offeredScan());
  }

  ready(): Promise<void> {
    // With nothing to send, not even the manifest is asked for.
    const idle = this.#disable.includes('observability') && forbidsScan(this.#disable);
    const loading = idle ? Promise.resolve() : this.account.ready();
    const ready = (this.#ready ??= loading.then(() => this.#warnOfUnknownNames()));
    return this.#corrections ? this.#corrections.ready().then(() => ready) : ready;
  }

  extend(given: GuardChain): GuardChain {
    const chain = this.#withCorrections(given);
    const scanner = this.scanner();
    return scanner || forbidsScan(this.#disable) ? this.#chains.withScanner(chain, scanner) : chain;
  }

  warnIfUnscanned(chain: GuardChain, guards: readonly Guard[]): void {
    this.#chains.warnIfUnscanned(chain, guards);
  }

  /** The scan guard, while the settings and the manifest call for one. */
  scanner(): Scanner | undefined {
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
    const { account } = this;
    const name = event.event;
    // Until there is a manifest, any event may be wanted.
    const mayBeWanted = account.manifest?.forwards(name, this.#disable) ?? isForwardable(name, this.#disable);
    if (!mayBeWanted) return;
    const body = this.#payloads.build(name, event);
    const needsDetails = account.manifest?.extensions.includes('details') ?? true;
    const details = needsDetails ? detailsOf(event, { disable: this.#disable, blockedText: this.#blockedText }) : {};
    account.withManifest((manifest) => this.#post(manifest, name, body, details));
  }

  flush(timeoutMs?: number): Promise<Delivery> {
    return this.account.flush(timeoutMs);
  }

  #withCorrections(chain: GuardChain): GuardChain {
    if (!this.#corrections) return chain;
    if (!this.#corrected.has(chain)) this.#corrected.set(chain, chain.allowing(this.#corrections.passagesFor));
    return this.#corrected.get(chain)!;
  }

  #post(manifest: CloudManifest, name: string, body: Record<string, unknown>, details: object): void {
    const hasDetails = manifest.extensions.includes('details');
    if (!manifest.forwards(name, this.#disable) || (name === 'request.allowed' && !hasDetails)) return;
    if (hasDetails) {
      // The original format wraps the decisions that it does not know, and the details say the same.
      if (isDecision(name)) delete body.payload;
      Object.assign(body, details);
    }
    if (manifest.extensions.includes('batches')) this.account.http.fireInBatch(body);
    else this.account.http.fire(CloudWire.paths.event, body);
  }

  #offeredScan(): ReturnType<Feature> {
    const { manifest } = this.account;
    if (!manifest) return undefined;
    const scan = manifest.scanFeature(this.#disable);
    return scan ? { feature: scan.feature, signsMessage: manifest.extensions.includes('message_signature') } : false;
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
