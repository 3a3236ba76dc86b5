import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ConfigError } from '@phpclaw/core';
import { Access } from './http/access.js';
import { nameOf } from './http/errors.js';
import { readOptions, type GatewayOptions, type Settings } from './options.js';
import { UpstreamClient } from './proxy/upstream-client.js';
import { Upstreams } from './proxy/upstreams.js';
import { Router } from './router.js';
import { openSharedState } from './shared-state.js';
import { Tenants } from './tenants/tenants.js';

export type Gateway = {
  /** Where it listens, such as `http://127.0.0.1:8787`. */
  url: string;
  /** Reads the configuration again. Gives `false`, and keeps the old one, if the new one is bad. */
  reload(): Promise<boolean>;
  /** Takes no more requests, waits for the open ones, and sends what is left to the console. */
  close(): Promise<void>;
};

/** Longer than the minute for which load balancers keep an idle connection. */
const KEEP_ALIVE_MS = 75_000;
const BACKLOG = 4096;

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  await once(server.listen({ host, port, backlog: BACKLOG }), 'listening').catch((error: unknown) => {
    throw new ConfigError(
      `Cannot listen on ${host}, port ${port} (${nameOf(error)}). Choose another --port or --host.`,
    );
  });
  const { address, family, port: taken } = server.address() as AddressInfo;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${taken}`;
}

async function drain(server: Server, { drainSeconds, log }: Settings): Promise<void> {
  const timer = setTimeout(() => {
    log(`Requests were still open after ${drainSeconds} seconds, and are cut off.`);
    server.closeAllConnections();
  }, drainSeconds * 1000);
  await once(server.close(), 'close');
  clearTimeout(timer);
}

/**
 * Starts what the command `phpclaw-gateway` runs. It handles no signal.
 * @example const { url, close } = await startGateway({ upstream: ['https://api.openai.com/v1'] });
 */
export async function startGateway(options: GatewayOptions = {}): Promise<Gateway> {
  const settings = readOptions(options);
  const access = new Access(settings.host, settings.tokens);
  const upstreams = new Upstreams(settings.upstream);
  const client = new UpstreamClient(upstreams.all.map(({ origin }) => origin));
  const services = { settings, client, state: await openSharedState(settings) };
  const tenants = new Tenants(services);
  const router = new Router({ ...services, access, upstreams, tenants });

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    response.on('close', () => router.isClosing && server.closeIdleConnections());
    void router.handle(request, response);
  });

  async function release(): Promise<void> {
    await tenants.close();
    client.close();
    services.state.close();
  }

  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    router.isClosing = true;
    return (closing ??= drain(server, settings).then(release));
  }

  try {
    await tenants.start();
    return { url: await listen(server, settings), reload: () => tenants.reload(), close };
  } catch (error) {
    await release();
    throw error;
  }
}
