import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Conversations } from './conversations.js';
import type { Access } from './http/access.js';
import type { Call } from './http/call.js';
import { asGatewayError, GatewayError, isKnownCode, sendError, sendJson, STATUSES } from './http/errors.js';
import { readIdentity } from './http/identity.js';
import { BodyReader } from './http/request-body.js';
import { readTarget, type Target } from './http/target.js';
import { Metrics, type Labels } from './metrics.js';
import { forward } from './proxy/forward.js';
import type { Upstreams } from './proxy/upstreams.js';
import { OPENAPI } from './steps/openapi.js';
import { findStep, runStep } from './steps/run-step.js';
import type { Services } from './tenants/tenant.js';
import type { Tenants } from './tenants/tenants.js';

type Parts = Services & { access: Access; upstreams: Upstreams; tenants: Tenants; conversations: Conversations };
type Route = { name: string; run: (call: Call) => Promise<void> };
type Visit = { request: IncomingMessage; response: ServerResponse; labels: Labels; signal: AbortSignal };

const STEP_PREFIX = '/guard/';
/** What proxies log for a client that hung up. */
const HUNG_UP = 499;
const LOG_AGAIN_MS = 10_000;

function requireMethod({ request, response }: Visit, ...methods: string[]): void {
  if (methods.includes(request.method!)) return;
  response.setHeader('allow', methods.join(', '));
  throw new GatewayError('method_not_allowed', `This path takes ${methods.join(' or ')}.`);
}

/** Lets a request in, or refuses it, and hands it to what answers it. */
export class Router {
  isClosing = false;
  #open = 0;
  readonly #bodies: BodyReader;
  readonly #metrics: Metrics;
  readonly #loggedAt = new Map<string, number>();

  /** What the gateway says of itself. These do not count as open requests, so they answer when it is full. */
  readonly #pages = new Map<string, (response: ServerResponse) => void | Promise<void>>([
    ['/health', (response) => this.#sendHealth(response)],
    ['/metrics', (response) => this.#sendMetrics(response)],
    ['/openapi.json', (response) => sendJson(response, 200, OPENAPI)],
  ]);

  constructor(private readonly parts: Parts) {
    const { settings, tenants, state } = parts;
    this.#bodies = new BodyReader(settings.maxBodyBytes);
    this.#metrics = new Metrics({ open: () => this.#open, isStale: () => tenants.isStale, isRedisUp: state.isRedisUp });
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const startedAt = performance.now();
    const hangUp = new AbortController();
    const labels = { route: '', tenant: '', error: '' };
    response.on('close', () => {
      const hasHungUp = !response.writableFinished && !labels.error;
      this.#metrics.requestEnded(
        labels,
        hasHungUp ? HUNG_UP : response.statusCode,
        (performance.now() - startedAt) / 1000,
      );
      if (!response.writableFinished) hangUp.abort();
    });
    try {
      await this.#answer({ request, response, labels, signal: hangUp.signal });
    } catch (cause) {
      if (hangUp.signal.aborted) return;
      const error = asGatewayError(cause);
      // Another's message could quote a text.
      const isOwnMessage = error === cause || error.code === 'internal_error';
      this.#failed(labels, error.code, isOwnMessage ? error.message : '');
      // Only a broken connection tells every client that a reply is not whole.
      if (response.headersSent) response.destroy();
      else sendError(response, error);
    }
  }

  async #answer(visit: Visit): Promise<void> {
    const { request, response, labels } = visit;
    const { access } = this.parts;
    access.refuseWebPages(request.headers);
    const target = readTarget(request.url!);
    if (target.path !== '/health') access.requireToken(request.headers);
    if (this.isClosing) throw new GatewayError('shutting_down', 'This instance is shutting down. Try again.');
    if (/websocket/i.test(request.headers.upgrade ?? ''))
      throw new GatewayError('upgrade_refused', 'The gateway cannot guard a WebSocket. Have the client use HTTP.');

    const page = this.#pages.get(target.path);
    if (!page) return this.#run(visit, this.#routeOf(visit, target));
    labels.route = target.path;
    requireMethod(visit, 'GET', 'HEAD');
    return page(response);
  }

  #routeOf(visit: Visit, target: Target): Route {
    if (target.path.startsWith(STEP_PREFIX)) {
      const step = findStep(target.path.slice(STEP_PREFIX.length));
      requireMethod(visit, 'POST');
      return { name: STEP_PREFIX + step, run: (call) => runStep(call, step) };
    }
    const upstream = this.parts.upstreams.find(target.path);
    requireMethod(visit, 'GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS');
    return { name: upstream.name, run: (call) => forward(call, upstream, target) };
  }

  async #run({ request, response, labels, signal }: Visit, route: Route): Promise<void> {
    const { settings, tenants, conversations } = this.parts;
    labels.route = route.name;
    const identity = readIdentity(request);
    const tenant = tenants.find(identity.tenant);
    labels.tenant = tenant.name;
    if (this.#open >= settings.maxOpen)
      throw new GatewayError('overloaded', `${settings.maxOpen} requests are open. Try again, or raise --max-open.`);
    this.#open++;
    response.on('close', () => this.#open--);

    const body = await this.#bodies.read(request, response);
    const count: Call['count'] = (event, data) => this.#metrics.heard(tenant.name, event, data);
    const failed: Call['failed'] = (code) => this.#failed(labels, code);
    return route.run({ request, response, body, identity, tenant, conversations, signal, count, failed });
  }

  /** Logs what the operator must mend. An outage would flood the log, so a code is repeated only now and then. */
  #failed(labels: Labels, code: string, cause = ''): void {
    labels.error = code;
    if (!isKnownCode(code) || STATUSES[code] < 500) return;
    if (performance.now() - (this.#loggedAt.get(code) ?? -Infinity) < LOG_AGAIN_MS) return;
    this.#loggedAt.set(code, performance.now());
    this.parts.settings.log(`A request failed with ${code}. ${cause}`.trim());
  }

  async #sendHealth(response: ServerResponse): Promise<void> {
    const isRedisUp = await this.parts.state.isRedisUp?.();
    sendJson(response, isRedisUp === false ? 503 : 200, {
      status: isRedisUp === false ? 'unavailable' : 'ok',
      config: this.parts.tenants.isStale ? 'stale' : 'current',
      ...(isRedisUp !== undefined && { redis: isRedisUp ? 'up' : 'down' }),
    });
  }

  async #sendMetrics(response: ServerResponse): Promise<void> {
    const { registry } = this.#metrics;
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
  }
}
