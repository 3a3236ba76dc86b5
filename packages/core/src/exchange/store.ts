import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { ConfigError } from '../support/config-error.js';
import { messageOf } from '../support/message-of.js';
import { withinTime } from '../support/abortable.js';

/**
 * Where `guards.open()` keeps exchanges: for each key, a set of named records. A record is sealed text that is written
 * once and never changed, so a store needs no lock. Keys and names are letters and digits. The records of one key must
 * expire together.
 */
export interface ExchangeStore {
  /** How long a key is kept after its last change, if not for ever. An older ticket is refused. */
  readonly keepSeconds?: number;
  /** The names of the records, in any order. */
  list(key: string): Promise<string[]>;
  /** Gives `undefined` for a record that has been removed. */
  get(key: string, name: string): Promise<string | undefined>;
  /** A record must appear whole or not at all. */
  put(key: string, name: string, record: string): Promise<void>;
  /** Another process may have removed the record already. */
  remove(key: string, name: string): Promise<void>;
}

export const KEEP_SECONDS = 30 * 86_400;

export const storeKey = (identity: readonly (string | undefined)[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(identity))));

const METHODS = ['list', 'get', 'put', 'remove'] as const;

class StoreException extends Error {
  override name = 'StoreException';
  readonly code = 'store_unavailable';
}

export function checkStore(store: ExchangeStore | undefined, owner: string): ExchangeStore {
  const missing = METHODS.filter((method) => typeof store?.[method] !== 'function');
  if (missing.length === 0) return store!;
  throw new ConfigError(
    `${owner} needs a "store" such as a FolderStore or a RedisStore, with ${missing.join('(), ')}().`,
  );
}

/** The same store, whose failures name it. A client may queue its commands for minutes while its server is down. */
export function withDeadline(store: ExchangeStore, timeoutMs: number): ExchangeStore {
  async function call<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await withinTime(
        work(),
        timeoutMs,
        () => new Error(`No answer within ${timeoutMs} ms (limits.timeoutMs).`),
      );
    } catch (cause) {
      throw new StoreException(`The store of the exchange failed: ${messageOf(cause)}`, { cause });
    }
  }
  return {
    keepSeconds: store.keepSeconds,
    async list(key) {
      const names = await call(() => store.list(key));
      if (!Array.isArray(names)) throw new TypeError("The store's list() must give a list, even for an unknown key.");
      return names;
    },
    async get(key, name) {
      const record = (await call(() => store.get(key, name))) ?? undefined;
      if (record !== undefined && typeof record !== 'string')
        throw new TypeError("The store's get() must give a string.");
      return record;
    },
    put: (key, name, record) => call(() => store.put(key, name, record)),
    remove: (key, name) => call(() => store.remove(key, name)),
  };
}
