import { checkName, checkOptions, type CloudConnection, type Delivery, type HookEvent } from '@phpclaw/core';
import { Account } from './account.js';
import { DEFAULT_PRIORITY, forbidsScan } from './cloud-manifest.js';
import { HIDDEN_FIELDS } from './cloud-payload-builder.js';
import { CloudScanGuard } from './cloud-scan-guard.js';
import { CloudWebhookHook } from './cloud-webhook-hook.js';
import { warnOnce } from './warn-once.js';

export type CloudSettings = {
  key: string;
  /** Features to turn off, and `hide_` names. */
  disable?: readonly string[];
  signingSecret?: string;
  failClosed?: boolean;
  baseUrl?: string;
};

type Scanner = ReturnType<CloudConnection['scanner']>;

/** One owner's view of an account: its own `disable` list, secret and fail mode. */
export class Connection implements CloudConnection {
  readonly account: Account;
  readonly #disable: readonly string[];
  readonly #failClosed: boolean;
  readonly #hook: CloudWebhookHook;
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
    });
    const { key, baseUrl, disable = [], signingSecret, failClosed = false } = settings;
    const account = (this.account = Account.for({ key, baseUrl }));
    this.#disable = [...disable];
    this.#failClosed = failClosed;
    this.#hook = new CloudWebhookHook({ http: account.http, disable });
    this.#guard = new CloudScanGuard(
      { http: account.http, signingSecret, failClosed },
      () => account.manifest && (account.manifest.scanFeature(this.#disable)?.feature ?? false),
    );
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
    if (priority === undefined) return undefined;
    if (this.#scanner?.priority !== priority) this.#scanner = { guard: this.#guard, priority };
    return this.#scanner;
  }

  forward(event: HookEvent): void {
    if (this.account.manifest?.forwards(event.event, this.#disable)) this.#hook.handle(event);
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
