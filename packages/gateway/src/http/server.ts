import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ConfigError } from '@phpclaw/core';
import type { Settings } from '../options.js';
import { nameOf } from './errors.js';

/** Longer than the minute for which load balancers keep an idle connection. */
const KEEP_ALIVE_MS = 75_000;
/** Longer than an upstream may be silent. A client that stops reading must not keep its place for ever. */
const STALLED_MS = 660_000;
const BACKLOG = 4096;

/** A server that lets its open requests end when it is closed. */
export class HttpServer {
  readonly #server: Server;
  #open = 0;

  constructor(
    private readonly settings: Settings,
    handle: RequestListener,
  ) {
    this.#server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
      this.#open++;
      response.on('close', () => {
        this.#open--;
        this.#hangUpIfDone();
      });
      handle(request, response);
    }).setTimeout(STALLED_MS);
  }

  /** Gives its address. */
  async listen(): Promise<string> {
    const { host, port } = this.settings;
    await once(this.#server.listen({ host, port, backlog: BACKLOG }), 'listening').catch((error: unknown) => {
      throw new ConfigError(
        `Cannot listen on ${host}, port ${port} (${nameOf(error)}). Choose another --port or --host.`,
      );
    });
    const { address, family, port: taken } = this.#server.address() as AddressInfo;
    return `http://${family === 'IPv6' ? `[${address}]` : address}:${taken}`;
  }

  async close(): Promise<void> {
    const { drainSeconds, log } = this.settings;
    const timer = setTimeout(() => {
      log(`Requests were still open after ${drainSeconds} seconds, and are cut off.`);
      this.#server.closeAllConnections();
    }, drainSeconds * 1000);
    const closed = once(this.#server.close(), 'close');
    this.#hangUpIfDone();
    await closed;
    clearTimeout(timer);
  }

  /** Node would wait for a connection that is kept alive, or that has never sent a request. */
  #hangUpIfDone(): void {
    if (this.#open === 0 && !this.#server.listening) this.#server.closeAllConnections();
  }
}
