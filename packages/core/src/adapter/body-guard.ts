import type { Blocked } from '../engine/verdict.js';
import { isRecord } from '../support/check-options.js';
import type { ScanContext } from '../contract/contract.js';
import type { Finding } from '../findings/finding.js';
import type { GuardChain } from '../chain/guard-chain.js';
import { GuardSource, type AdapterOptions } from './guard-source.js';
import { Vault } from '../text/vault.js';

/** The options of the web adapters. `Blocking` is what the framework gives `onBlock` to answer with. */
export type HttpOptions<Request, Blocking extends unknown[], Answer = unknown> = AdapterOptions<[request: Request]> & {
  /** The property of the body, or a dotted path, that holds the text or chat. By default `message` and `messages`. */
  field?: string;
  /** Names the caller, in place of the client's address. */
  callerId?: (request: Request) => string | undefined;
  /** Answers a blocked request, in place of the default problem document. */
  onBlock?: (verdict: Blocked, ...framework: Blocking) => Answer;
};

/** What a handler finds on an allowed request. `guards` is the chain that judged it, for the request's later stages. */
export type BodyVerdict = {
  allowed: true;
  text?: string;
  messages?: unknown[];
  vault: Vault;
  findings: Finding[];
  guards: GuardChain;
};

type Problem = { status: number; headers: Record<string, string>; body: string };
type Outcome = { body: unknown; verdict: BodyVerdict } | { problem: Problem; blocked?: Blocked };

const TITLES = { 400: 'Bad Request', 429: 'Too Many Requests', 503: 'Service Unavailable' };

function problem(status: keyof typeof TITLES, detail: string, headers: Record<string, string> = {}): Problem {
  const body = JSON.stringify({ type: 'about:blank', title: TITLES[status], status, detail });
  return { status, headers: { 'Content-Type': 'application/problem+json', ...headers }, body };
}

/** Every block reads the same, so that an attacker learns nothing of what was noticed. */
function problemFor({ code, error: { retryAfterSeconds } }: Blocked): Problem {
  if (retryAfterSeconds !== undefined)
    return problem(429, 'Please try again later.', { 'Retry-After': String(Math.ceil(retryAfterSeconds)) });
  if (code === 'rate_limit_unavailable') return problem(503, 'Please try again later.');
  return problem(400, 'This message cannot be accepted. Please rephrase it.');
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
  readonly #callerId: HttpOptions<Request, never>['callerId'];

  constructor(options: HttpOptions<Request, never>) {
    this.#source = new GuardSource('phpclaw()', options, {
      field: 'a string',
      callerId: 'a function',
      onBlock: 'a function',
    });
    // A body with both is guarded in both, since the handler might read either.
    this.#fields = options.field === undefined ? ['messages', 'message'] : [options.field];
    this.#callerId = options.callerId;
  }

  /** Gives `undefined` for a GET, HEAD or OPTIONS request without a body, which has nothing to guard. */
  async check(
    request: Request,
    parts: { method: string; body: unknown; address: string | undefined },
  ): Promise<Outcome | undefined> {
    let { body } = parts;
    const isEmpty = body === undefined || (isRecord(body) && Object.keys(body).length === 0);
    if (isEmpty && ['GET', 'HEAD', 'OPTIONS'].includes(parts.method)) return undefined;
    const present = this.#fields
      .map((field) => ({ path: field.split('.'), value: read(body, field.split('.')) ?? undefined }))
      .filter(({ value }) => value !== undefined);
    if (present.length === 0 || !present.every(({ value }) => typeof value === 'string' || isChat(value))) {
      const needs = `The JSON body needs "${this.#fields.toReversed().join('" or "')}": a text, or a list of chat messages.`;
      const unread = ' No body was read: it must be sent as JSON, and parsed before it is guarded.';
      return { problem: problem(400, body === undefined ? needs + unread : needs) };
    }

    const guards = await this.#source.chainFor(request);
    const verdict: BodyVerdict = { allowed: true, vault: new Vault(), findings: [], guards };
    const context: ScanContext = {
      callerId: this.#callerId?.(request) ?? parts.address,
      vault: verdict.vault,
      emit: this.#source.emit,
    };
    for (const { path, value } of present) {
      // The last field holds the newest text, and is the one that counts as the request.
      const scanning = { ...context, followUp: path !== present.at(-1)!.path };
      const found = await (isChat(value)
        ? guards.inspectMessages(value, { ...scanning, trustSystem: false })
        : guards.inspect(value as string, scanning));
      if (!found.allowed) return { problem: problemFor(found), blocked: found };
      Object.assign(verdict, found, { findings: [...verdict.findings, ...found.findings] });
      body = replace(body, path, 'text' in found ? found.text : found.messages);
    }
    return { body, verdict };
  }
}
