import type { AllowedPassages } from '@phpclaw/core';
import type { CloudHttp } from './cloud-http.js';
import { readCache, writeCache } from './manifest-cache.js';
import { Outage } from './outage.js';
import { later } from './platform.js';
import { CloudWire, readCorrections, type CorrectionList } from './wire.js';

const REFRESH_MS = 20_000;
const NONE: readonly string[] = [];

/** The passages that reviewers have allowed for one project. The last list that was rightly signed holds until the next. */
export class Corrections {
  #list: CorrectionList = { issued: 0, corrections: [] };
  readonly #outage = new Outage();
  #loading: Promise<void> | undefined;
  #timer: ReturnType<typeof later> | undefined;
  #dueAt = Infinity;

  /** `identity` names and signs the copy on disk. */
  constructor(
    private readonly http: CloudHttp,
    private readonly identity: string,
    private readonly secret: string,
  ) {}

  readonly passagesFor: AllowedPassages = (guard, { tenant }) =>
    this.#list.corrections.length === 0 ? NONE : CloudWire.passagesIn(this.#list.corrections, guard, tenant);

  /** Only the first load is waited for. */
  ready(): Promise<void> {
    // Serverless platforms drop timers between requests.
    if (Date.now() >= this.#dueAt) void this.#refresh();
    return (this.#loading ??= readCache(this.identity)
      .then((cached) => this.#adopt(cached?.json))
      .then(() => this.#refresh()));
  }

  /** An older list is refused, since whoever kept one could otherwise bring back what was withdrawn. */
  async #adopt(reply: unknown): Promise<boolean> {
    const list = await readCorrections(this.secret, reply);
    if (list && list.issued >= this.#list.issued) this.#list = list;
    return list !== undefined;
  }

  async #refresh(): Promise<void> {
    clearTimeout(this.#timer);
    this.#dueAt = Infinity;
    const before = JSON.stringify(this.#list.corrections);
    const reply = await this.http.get(CloudWire.paths.corrections);
    if (await this.#adopt(reply)) this.#outage.end();
    else {
      const cause = reply ? 'are not signed with cloudSigningSecret' : 'could not be fetched';
      this.#outage.begin(
        `The console's corrections ${cause}, so the last ones hold (${this.#list.corrections.length}).`,
      );
    }
    if (JSON.stringify(this.#list.corrections) !== before) await writeCache(this.identity, reply!);
    this.#dueAt = Date.now() + REFRESH_MS;
    this.#timer = later(() => void this.#refresh(), REFRESH_MS);
  }
}
