import { isUnjudged } from '../findings/guard-exception.js';
import type { Blocked } from '../engine/verdict.js';
import { isRecord, type OptionKind } from '../support/check-options.js';
import type { Finding } from '../findings/finding.js';
import type { GuardChain } from '../chain/guard-chain.js';
import { checkExchange } from './call-context.js';
import { GuardSource, type AdapterOptions } from './guard-source.js';
import type { Exchange } from '../exchange/exchange.js';
import type { Vault } from '../text/vault.js';

/** The options of the web adapters. `Blocking` is what the framework gives `onBlock` to answer with. */
export type HttpOptions<Request, Blocking extends unknown[], Answer = unknown> = AdapterOptions<[request: Request]> & {
  /** The property of the body, or a dotted path, that holds the text or chat. By default `message` and `messages`. */
  field?: string;
  /** Names the caller, in place of the client's address. */
  callerId?: (request: Request) => string | undefined;
  /** Names the tenant in events, and binds a saved exchange to it. */
  tenant?: (request: Request) => string | undefined;
  /** Gives an exchange that you keep or have resumed. Its chain judges the request, in place of `guards`. */
  exchange?: (request: Request) => Exchange | undefined | Promise<Exchange | undefined>;
  /** Answers a blocked request, in place of the default problem document. */
  onBlock?: (verdict: Blocked, ...framework: Blocking) => Answer;
};

/** What a handler finds on an allowed request. `exchange` has admitted it, and takes the request's later steps. */
export type BodyVerdict = {
  allowed: true;
  text?: string;
  messages?: unknown[];
  vault: Vault;
  findings: Finding[];
  guards: GuardChain;
  exchange: Exchange;
};

type Problem = { status: number; headers: Record<string, string>; body: string };
type Outcome = { body: unknown; verdict: BodyVerdict } | { problem: Problem; blocked?: Blocked };

const TITLES = { 400: 'Bad Request', 429: 'Too Many Requests', 503: 'Service Unavailable' };

function problem(status: keyof typeof TITLES, detail: string, headers: Record<string, string> = {}): Problem {
  const body = JSON.stringify({ type: 'about:blank', title: TITLES[status], status, detail });
  return { status, headers: { 'Content-Type': 'application/problem+json', ...headers }, body };
}

/** Unless the application has words of its own, every block reads the same, so that an attacker learns nothing. */
function problemFor({ code, reply, error: { retryAfterSeconds } }: Blocked): Problem {
  if (retryAfterSeconds !== undefined)
    return problem(429, reply ?? 'Please try again later.', { 'Retry-After': String(Math.ceil(retryAfterSeconds)) });
  if (isUnjudged({ code })) return problem(503, 'Please try again later.');
  return problem(400, reply ?? 'This message cannot be accepted. Please rephrase it.');
}

const read = (body: unknown, path: string[]): unknown =>
  path.reduce((node, key) => (isRecord(node) && Object.hasOwn(node, key) ? node[key] : undefined), body);

function replace(body: unknown, [key, ...rest]: string[], value: unknown): unknown {
  return key === undefined ? value : { ...(body as object), [key]: replace(read(body, [key]), rest, value) };
}

const isChat = (value: unknown): value is unknown[] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((item) => isRecord(item) && typeof (item.role ?? item.type) === 'string');

/**
 * What the web adapters share: finds the text in a parsed body, inspects it, and gives a cleaned body or a response.
 * @example const outcome = await new BodyGuard(options).check(request, { method, body, address });
 */
export class BodyGuard<Request> {
  readonly #source: GuardSource<[Request]>;
  readonly #fields: string[];
  readonly #options: Pick<HttpOptions<Request, never>, 'callerId' | 'tenant' | 'exchange'>;

  /** `ownKinds` describes the adapter's further options, as for `checkOptions`. */
  constructor(options: HttpOptions<Request, never>, owner = 'phpclaw()', ownKinds: Record<string, OptionKind> = {}) {
    this.#source = new GuardSource(owner, options, {
      field: 'a string',
      callerId: 'a function',
      tenant: 'a function',
      exchange: 'a function',
      onBlock: 'a function',
      ...ownKinds,
    });
    // A body with both is guarded in both, since the handler might read either.
    this.#fields = options.field === undefined ? ['messages', 'message'] : [options.field];
    this.#options = { callerId: options.callerId, tenant: options.tenant, exchange: options.exchange };
  }

  /**
   * Gives `undefined` for a GET, HEAD or OPTIONS request without a body, which has nothing to guard. Set `isUnread` if
   * the request has a body that no parser has read yet.
   */
  async check(
    request: Request,
    parts: { method: string; body: unknown; address: string | undefined; isUnread?: boolean },
  ): Promise<Outcome | undefined> {
    let { body } = parts;
    const isEmpty = body === undefined || (isRecord(body) && Object.keys(body).length === 0);
    if (isEmpty && !parts.isUnread && ['GET', 'HEAD', 'OPTIONS'].includes(parts.method)) return undefined;
    const present = this.#fields
      .map((field) => ({ path: field.split('.'), value: read(body, field.split('.')) ?? undefined }))
      .filter(({ value }) => value !== undefined);
    if (present.length === 0 || !present.every(({ value }) => typeof value === 'string' || isChat(value))) {
      const needs = `The JSON body needs "${this.#fields.toReversed().join('" or "')}": a text, or a list of chat messages.`;
      const unread = ' No body was read: it must be valid, sent as JSON, and parsed before it is guarded.';
      return { problem: problem(400, body === undefined || parts.isUnread ? needs + unread : needs) };
    }

    const guards = await this.#source.chainFor(request);
    const [callerId, tenant] = [this.#options.callerId?.(request), this.#options.tenant?.(request)];
    const { emit } = this.#source;
    const kept = await this.#options.exchange?.(request);
    if (kept !== undefined) checkExchange(kept, { callerId, tenant });
    this.#source.noteOwnExchange(guards, kept);
    const exchange = kept ?? guards.exchange({ callerId: callerId ?? parts.address, tenant, emit });
    const inputs = present.map(({ value }) => value as string | object[]);
    const context = exchange.callerId === undefined ? { isCallerUnknown: true } : undefined;
    const admitted = await exchange.admitTogether(inputs, { trustSystem: false, followUp: false, emit, context });
    if (!admitted.allowed) return { problem: problemFor(admitted), blocked: admitted };
    this.#source.reportAllowed(exchange);

    const verdict: BodyVerdict = {
      allowed: true,
      vault: exchange.vault,
      findings: admitted.findings,
      guards,
      exchange,
    };
    for (const [at, cleaned] of admitted.inputs.entries()) {
      Object.assign(verdict, { [typeof cleaned === 'string' ? 'text' : 'messages']: cleaned });
      body = replace(body, present[at]!.path, cleaned);
    }
    return { body, verdict };
  }
}
