import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FolderStore, type Exchange, type ExchangeStore, type GuardChain } from '@phpclaw/core';
import { stateFolder } from '@phpclaw/core/node';
import { log } from './log.js';

const HOUR_MS = 3_600_000;
const HEARTBEAT_MS = 60_000;
const LAST_SEEN = 'last-seen';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * The exchange that proxies of one name share. A name stands in a client's configuration for months, while an exchange
 * only ever grows more cautious, so a session ends. It never does while a proxy runs, whose model may still hold what it read.
 */
export class Session {
  readonly #id: string;
  readonly #store = new FolderStore(join(stateFolder(), 'sessions'));
  /** Has a file for each running proxy, named by its process id, and one that tells when any of them last ran. */
  readonly #proxies: string;

  constructor(
    private readonly name: string,
    private readonly guards: GuardChain,
  ) {
    if (name.trim() === '' || name.startsWith('-')) throw new Error('A session needs a name, such as "work".');
    this.#id = `mcp ${name}`;
    this.#proxies = join(stateFolder(), 'mcp-proxies', createHash('sha256').update(name).digest('hex'));
  }

  /** Begins afresh if no proxy has run for `keepHours`. */
  async join(keepHours: number): Promise<Exchange> {
    try {
      const hasExpired = await this.#eraseIf(() => this.#running().length === 0 && this.#idleHours() > keepHours);
      if (hasExpired) log(`The session "${this.name}" begins afresh: it was last used over ${keepHours} h ago.`);
      this.#register();
      return await this.guards.open(this.#id, { store: this.#store });
    } catch (cause) {
      throw this.#explain(cause);
    }
  }

  /** Says whether anything was stored. */
  async end(): Promise<boolean> {
    return this.#eraseIf(() => {
      const running = this.#running();
      if (running.length === 0) return true;
      throw new Error(
        `The session "${this.name}" is in use (process ${running.join(', ')}). Quit the clients that use it first.`,
      );
    });
  }

  /** Asks only once the records are listed, so that none is lost that a proxy which has just started writes. */
  async #eraseIf(isOver: () => boolean): Promise<boolean> {
    const store = this.#store;
    // Only `open` knows the key of an id, so it is shown an empty store that notes the key.
    let key = '';
    const probe: ExchangeStore = {
      list: (asked) => ((key = asked), Promise.resolve([])),
      get: store.get.bind(store),
      put: store.put.bind(store),
      remove: store.remove.bind(store),
    };
    await this.guards.open(this.#id, { store: probe });
    const records = await store.list(key);
    if (!isOver()) return false;
    await Promise.all(records.map((record) => store.remove(key, record)));
    return records.length > 0;
  }

  /** Also clears away the files of proxies that were killed. */
  #running(): number[] {
    mkdirSync(this.#proxies, { recursive: true, mode: 0o700 });
    const pids = readdirSync(this.#proxies).map(Number).filter(Number.isInteger);
    const running = pids.filter((pid) => pid !== process.pid && isRunning(pid));
    for (const pid of pids) if (!running.includes(pid)) rmSync(join(this.#proxies, String(pid)), { force: true });
    return running;
  }

  #idleHours(): number {
    const lastSeen = statSync(join(this.#proxies, LAST_SEEN), { throwIfNoEntry: false });
    return lastSeen ? (Date.now() - lastSeen.mtimeMs) / HOUR_MS : 0;
  }

  #register(): void {
    const own = join(this.#proxies, String(process.pid));
    writeFileSync(own, '');
    const beat = (): void => {
      try {
        writeFileSync(join(this.#proxies, LAST_SEEN), new Date().toISOString());
      } catch (cause) {
        log(this.#explain(cause).message);
      }
    };
    beat();
    // A proxy that is killed cannot say when it ended.
    setInterval(beat, HEARTBEAT_MS).unref();
    process.once('exit', () => {
      beat();
      rmSync(own, { force: true });
    });
  }

  #explain(cause: unknown): Error {
    const error = cause as NodeJS.ErrnoException;
    const { code } = error.code === 'store_unavailable' ? ((error.cause as typeof error | undefined) ?? error) : error;
    const message =
      code === 'unresumable_exchange'
        ? `The session "${this.name}" was stored under another secret, or is damaged. Give all its proxies the same PHPCLAW_SECRET, or end it with --end-session.`
        : `Cannot keep the session "${this.name}" in ${stateFolder()} (${code}). Make that folder writable.`;
    return code === undefined ? (cause as Error) : new Error(message, { cause });
  }
}
