import { Conversations } from './conversations.js';
import { Access } from './http/access.js';
import { HttpServer } from './http/server.js';
import { readOptions, type GatewayOptions } from './options.js';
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
  const conversations = new Conversations(services.state.store);
  const router = new Router({ ...services, access, upstreams, tenants, conversations });

  const server = new HttpServer(settings, (request, response) => void router.handle(request, response));

  async function release(): Promise<void> {
    await tenants.close();
    client.close();
    services.state.close();
  }

  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    router.isClosing = true;
    return (closing ??= server.close().then(release));
  }

  try {
    await tenants.start();
    return { url: await server.listen(), reload: () => tenants.reload(), close };
  } catch (error) {
    await release();
    throw error;
  }
}
