import { join } from 'node:path';
import { ConfigError, FolderStore, RedisStore, type ExchangeStore } from '@phpclaw/core';
import { stateFolder } from '@phpclaw/core/node';
import { RateLimiterMemory, RateLimiterRedis, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { nameOf } from './http/errors.js';
import type { Settings } from './options.js';

/** What outlives a request and a reload, and with Redis an instance. */
export type SharedState = {
  store: ExchangeStore;
  /** Counts by key, from a key's first count until so many seconds later. It refuses nothing. */
  counter(name: string, seconds: number): RateLimiterAbstract;
  /** Absent without Redis. */
  isRedisUp?: () => Promise<boolean>;
  close(): void;
};

const DAY_SECONDS = 86_400;
const REDIS_PATIENCE_MS = 2000;
const RECONNECT_MS = 250;
const points = Number.MAX_SAFE_INTEGER;

function localState(keepSeconds: number): SharedState {
  const counters = new Map<string, RateLimiterMemory>();
  return {
    store: new FolderStore(join(stateFolder(), 'gateway'), { keepSeconds }),
    counter(name, duration) {
      const key = `${name}:${duration}`;
      if (!counters.has(key)) counters.set(key, new RateLimiterMemory({ points, duration }));
      return counters.get(key)!;
    },
    close: () => counters.clear(),
  };
}

async function redisState(url: string, keepSeconds: number, log: Settings['log']): Promise<SharedState> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url))
    throw new ConfigError('--redis takes a URL that begins with redis:// or rediss://.');
  const { Redis } = await import('ioredis');
  // No command waits for a connection, so that a request fails at once while Redis is down.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    commandTimeout: REDIS_PATIENCE_MS,
    connectTimeout: REDIS_PATIENCE_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  let isDown = false;
  redis.on('error', (error: Error) => {
    const cause = /^(?:NOAUTH|WRONGPASS)/.test(error.message) ? 'the password is missing or wrong' : nameOf(error);
    if (!isDown) log(`Redis cannot be reached (${cause}). Requests that need it are refused until it can.`);
    isDown = true;
  });
  redis.on('ready', () => {
    if (isDown) log('Redis answers again.');
    isDown = false;
  });
  // The listener above has said why, and the client goes on trying.
  await redis.connect().catch(() => {});

  return {
    store: new RedisStore(redis, { keepSeconds }),
    counter: (name, duration) =>
      new RateLimiterRedis({ storeClient: redis, keyPrefix: `phpclaw:${name}:${duration}`, points, duration }),
    isRedisUp: () => redis.ping().then(Boolean, () => false),
    close: () => redis.disconnect(),
  };
}

export async function openSharedState({ redis, keepDays, log }: Settings): Promise<SharedState> {
  const keepSeconds = keepDays * DAY_SECONDS;
  return redis === undefined ? localState(keepSeconds) : redisState(redis, keepSeconds, log);
}
