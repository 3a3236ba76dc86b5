import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { checkOptions, ConfigError, type GuardChain } from 'phpclaw';
import { receiver } from './api/receiver.js';
import { readAssets } from './assets.js';
import { logFailure } from './log-failure.js';
import { site } from './page/site.js';
import { eraseExpired } from './store/erase.js';
import { createKey } from './store/keys.js';
import { openDatabase } from './store/open-database.js';
import { firstLoginSecret } from './store/people.js';
import { writeSetting } from './store/settings.js';

export const DEFAULTS = { port: 4780, host: '127.0.0.1', rateLimit: 2000 };
const SWEEP_MS = 600_000;
const CLOSE_MS = 5000;

export type ConsoleOptions = {
  /** 4780 by default; 0 takes any free port. */
  port?: number;
  /** 127.0.0.1 by default. */
  host?: string;
  /** The folder of the embedded database, `.phpclaw-console` by default. */
  data?: string;
  /** A PostgreSQL URL, used in place of the embedded database. */
  databaseUrl?: string;
  /** The address that people use, when a reverse proxy stands in front. */
  publicUrl?: string;
  /** A chain that judges every message of the applications, and may block it. Without one, the console only watches. */
  guards?: GuardChain | false;
  /** Kept in the database until it is given again. 30 at first; 0 keeps everything. */
  retentionDays?: number;
  /** Requests a second, for each key. */
  rateLimit?: number;
};

export type RunningConsole = {
  url: string;
  /** The first administrator's. Given at the first start only: the database keeps just its hash. */
  loginSecret: string | undefined;
  createKey(name: string, project?: string): Promise<string>;
  close(): Promise<void>;
};

function check(options: ConsoleOptions): void {
  checkOptions('startConsole()', options, {
    port: 'a number',
    host: 'a string',
    data: 'a string',
    databaseUrl: 'a string',
    publicUrl: 'a string',
    guards: 'any value',
    retentionDays: 'a number',
    rateLimit: 'a number',
  });
  const { port = 0, host, publicUrl, guards, retentionDays = 0, rateLimit = 1 } = options;
  if (!(Number.isInteger(port) && port >= 0 && port <= 65_535))
    throw new ConfigError('The port is a number from 0 to 65535.');
  // Node takes an empty host for every interface.
  if (host === '') throw new ConfigError('The host is empty. Name one, such as 127.0.0.1.');
  if (publicUrl !== undefined && !(URL.canParse(publicUrl) && /^https?:\/\/[^/]+\/?$/.test(publicUrl)))
    throw new ConfigError('The public URL must be an origin without a path, such as https://console.example.org.');
  if (guards && typeof guards.inspect !== 'function') throw new ConfigError('"guards" must be a chain, or false.');
  if (!(Number.isSafeInteger(retentionDays) && retentionDays >= 0))
    throw new ConfigError('Retention is a whole number of days, or 0 to keep everything.');
  if (!(rateLimit >= 1)) throw new ConfigError('The rate limit must be at least 1.');
}

async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'the port is in use' : code;
    throw new ConfigError(`Cannot listen on port ${port} of ${host}: ${cause}. Choose another port or host.`);
  }
}

/**
 * Starts the console in this process, as `phpclaw-console serve` does.
 * @example const { url, loginSecret } = await startConsole({ port: 0, data: './console-data' });
 */
export async function startConsole(options: ConsoleOptions = {}): Promise<RunningConsole> {
  check(options);
  const { port = DEFAULTS.port, host = DEFAULTS.host, rateLimit = DEFAULTS.rateLimit, retentionDays } = options;
  const guards = options.guards ?? false;
  const publicUrl = options.publicUrl === undefined ? undefined : new URL(options.publicUrl);
  const assets = await readAssets();
  const db = await openDatabase(options);
  const app = new Hono();
  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }) as Server;
  try {
    const { address, port: bound } = await listen(server, port, host);
    const isLoopback = address === '::1' || address.startsWith('127.');
    const url = `http://${isIPv6(host) ? `[${host}]` : host}:${bound}`;
    app.route('/', receiver({ db, guards, rateLimit, isBehindProxy: publicUrl !== undefined }));
    app.route('/', site({ db, guards, assets, publicUrl, loopbackUrl: isLoopback ? new URL(url) : undefined }));

    if (retentionDays !== undefined) await writeSetting(db, 'retention_days', String(retentionDays));
    const loginSecret = await firstLoginSecret(db);
    let sweeping = Promise.resolve();
    const sweep = (): void => void (sweeping = sweeping.then(() => eraseExpired(db)).catch(logFailure));
    const timer = setInterval(sweep, SWEEP_MS).unref();
    sweep();

    const close = async (): Promise<void> => {
      clearInterval(timer);
      const impatience = setTimeout(() => server.closeAllConnections(), CLOSE_MS);
      await Promise.all([new Promise((closed) => server.close(closed)), sweeping]);
      clearTimeout(impatience);
      await db.destroy();
    };
    return { url, loginSecret, createKey: (name, project) => createKey(db, name, project), close };
  } catch (error) {
    server.close();
    await db.destroy();
    throw error;
  }
}
