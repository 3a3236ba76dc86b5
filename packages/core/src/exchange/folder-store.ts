import type * as Files from 'node:fs/promises';
import { checkOptions } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { KEEP_SECONDS, type ExchangeStore } from './store.js';

const KEY = /^[a-f\d]{64}$/;
const NAME = /^[A-Z\d]{26}$/;
const SWEEP_EVERY_MS = 3_600_000;

function unlessMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}

/**
 * Keeps exchanges in a folder, for any number of processes on one machine. Only the user can read it.
 * @example await guards.open(sessionId, { store: new FolderStore('/var/lib/bot/exchanges') })
 */
export class FolderStore implements ExchangeStore {
  readonly keepSeconds: number;
  readonly #files: typeof Files;
  readonly #folder: string;
  #sweptAt = 0;

  /** `keepSeconds` is how long an exchange is kept after it last changed: 30 days by default. */
  constructor(folder: string, options: { keepSeconds?: number } = {}) {
    if (typeof folder !== 'string' || folder === '') throw new ConfigError('FolderStore takes the path of a folder.');
    checkOptions('FolderStore', options, { keepSeconds: 'a positive integer' });
    // Not imported, so that a bundle for the edge can still hold core.
    this.#files = process.getBuiltinModule('node:fs/promises');
    this.#folder = process.getBuiltinModule('node:path').resolve(folder);
    this.keepSeconds = options.keepSeconds ?? KEEP_SECONDS;
  }

  async list(key: string): Promise<string[]> {
    const names = await this.#files.readdir(`${this.#folder}/${key}`).catch(unlessMissing);
    return names?.filter((name) => NAME.test(name)) ?? [];
  }

  get(key: string, name: string): Promise<string | undefined> {
    return this.#files.readFile(`${this.#folder}/${key}/${name}`, 'utf8').catch(unlessMissing);
  }

  async put(key: string, name: string, record: string): Promise<void> {
    const isNew = await this.#files.mkdir(`${this.#folder}/${key}`, { recursive: true, mode: 0o700 });
    // Written under another name first, so that a process which is killed leaves no half of a record.
    const file = `${this.#folder}/${key}/${name}`;
    await this.#files.writeFile(`${file}.partial`, record, { mode: 0o600, flush: true });
    await this.#files.rename(`${file}.partial`, file);
    if (isNew && Date.now() - this.#sweptAt > SWEEP_EVERY_MS) await this.#removeExpired();
  }

  remove(key: string, name: string): Promise<void> {
    return this.#files.rm(`${this.#folder}/${key}/${name}`, { force: true });
  }

  async #removeExpired(): Promise<void> {
    this.#sweptAt = Date.now();
    for (const key of (await this.#files.readdir(this.#folder)).filter((name) => KEY.test(name))) {
      const changed = await this.#files.stat(`${this.#folder}/${key}`).catch(unlessMissing);
      if (changed && Date.now() - changed.mtimeMs > this.keepSeconds * 1000)
        await this.#files.rm(`${this.#folder}/${key}`, { recursive: true, force: true });
    }
  }
}
