import { checkOptions } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { KEEP_SECONDS, type ExchangeStore } from './store.js';

/** A client of `ioredis`, or one of `redis`. */
type Client =
  { call(command: string, ...args: string[]): Promise<unknown> } | { sendCommand(command: string[]): Promise<unknown> };

export type RedisStoreOptions = {
  /** Begins every key. `phpclaw:exchange:` by default. */
  prefix?: string;
  /** How long an exchange is kept after it last changed. 30 days by default. */
  keepSeconds?: number;
};

// One script, so that no record is left without an expiry.
const PUT = "redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) redis.call('EXPIRE', KEYS[1], ARGV[3])";

/**
 * Keeps exchanges in Redis, one hash for each, for instances on any number of machines.
 * @example await guards.open(chatId, { store: new RedisStore(new Redis(url)), callerId })
 */
export class RedisStore implements ExchangeStore {
  readonly #send: (command: string, ...args: string[]) => Promise<unknown>;
  readonly #prefix: string;
  readonly keepSeconds: number;

  constructor(client: Client, options: RedisStoreOptions = {}) {
    checkOptions('RedisStore', options, { prefix: 'a string', keepSeconds: 'a positive integer' });
    if (!('sendCommand' in Object(client))) throw new ConfigError('RedisStore takes a client of "ioredis" or "redis".');
    this.#send = (...command) => ('call' in client ? client.call(...command) : client.sendCommand(command));
    this.#prefix = options.prefix ?? 'phpclaw:exchange:';
    this.keepSeconds = options.keepSeconds ?? KEEP_SECONDS;
  }

  async list(key: string): Promise<string[]> {
    return (await this.#send('HKEYS', this.#prefix + key)) as string[];
  }

  async get(key: string, name: string): Promise<string | undefined> {
    return ((await this.#send('HGET', this.#prefix + key, name)) as string | null) ?? undefined;
  }

  async put(key: string, name: string, record: string): Promise<void> {
    await this.#send('EVAL', PUT, '1', this.#prefix + key, name, record, String(this.keepSeconds));
  }

  async remove(key: string, name: string): Promise<void> {
    await this.#send('HDEL', this.#prefix + key, name);
  }
}
