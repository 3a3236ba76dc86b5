import { exactJson, type PendingCall } from '@phpclaw/core';
import { LRUCache } from 'lru-cache';
import { fieldOf, isModern, isRecord, type Message } from './json-rpc.js';

const CAPABILITIES = 'io.modelcontextprotocol/clientCapabilities';
const ANSWER = 'phpclaw_approval';
const LONGEST_SHOWN = 4000;
const MOST_OPEN = 100;

/** What a person was shown: the reason, and the id under which the exchange knows what a yes would settle. */
export type Shown = { callId: string; reason: string };

/** A call less our question, and what a person has said to it, if anything. */
export type Answered = { params: Message; yesTo?: Shown; isDeclined?: boolean };

/** By the state that we gave. A server may make a transport for each request, so the answer can come on another. */
const returned = new LRUCache<string, { params: Message; shown: Shown }>({ max: 1000 });

const escapeHidden = (text: string): string =>
  text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`);

/** Each argument is one line of JSON, so that a value cannot pass for part of the question. */
function question({ name, args, reason }: PendingCall): Message {
  const lines = Object.entries(isRecord(args) ? args : { arguments: args }).map(([key, value]) => {
    const line = escapeHidden(`${JSON.stringify(key)}: ${exactJson.stringify(value)}`);
    return line.length > LONGEST_SHOWN
      ? `${line.slice(0, LONGEST_SHOWN)}… (${line.length - LONGEST_SHOWN} more characters)`
      : line;
  });
  const message = [
    `Allow this call to ${escapeHidden(JSON.stringify(name))}?`,
    escapeHidden(reason),
    '',
    ...lines,
  ].join('\n');
  return { method: 'elicitation/create', params: { message, requestedSchema: { type: 'object', properties: {} } } };
}

const isYes = (answer: unknown): boolean =>
  fieldOf(answer, 'action') === 'accept' && !Object.values(fieldOf(answer, 'content') ?? {}).includes(false);

const printOf = ({ name, arguments: args }: Message): string => exactJson.stringify([name, args]);

/**
 * Asks the client's user about a call. Up to protocol 2025 that is a request to the client. From 2026 the call is answered
 * with the question, and comes again with the answer.
 */
export class Questions {
  /** From `initialize`. */
  capabilities: unknown;
  readonly #awaited = new Map<string, (answer: unknown) => void>();
  /** Approved calls that the server has answered with a question of its own, and the state that it gave. */
  readonly #continued = new LRUCache<string, { state: string; shown: Shown }>({ max: MOST_OPEN });

  /** How the client that sent a call with these parameters can be asked, if at all. */
  wayToAsk(params: Message): 'request' | 'result' | undefined {
    const capabilities = isModern(params) ? fieldOf(params._meta, CAPABILITIES) : this.capabilities;
    const elicitation = fieldOf(capabilities, 'elicitation');
    if (!isRecord(elicitation) || (elicitation.url && !elicitation.form)) return undefined;
    return isModern(params) ? 'result' : this.#awaited.size < MOST_OPEN ? 'request' : undefined;
  }

  ask(call: PendingCall, send: (message: Message) => void, signal: AbortSignal): Promise<boolean> {
    const id = `phpclaw-${crypto.randomUUID()}`;
    signal.addEventListener('abort', () => {
      if (this.#awaited.delete(id))
        send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } });
    });
    const answered = new Promise((resolve) => this.#awaited.set(id, resolve));
    send({ jsonrpc: '2.0', id, ...question(call) });
    return answered.then(isYes);
  }

  /** Says whether a response was meant for us. */
  hear({ id, result }: Message): boolean {
    if (typeof id !== 'string' || !id.startsWith('phpclaw-')) return false;
    this.#awaited.get(id)?.(result);
    this.#awaited.delete(id);
    return true;
  }

  asResult(call: PendingCall & { id: string }, params: Message): Message {
    const requestState = `phpclaw-${crypto.randomUUID()}`;
    returned.set(requestState, { params, shown: { callId: call.id, reason: call.reason } });
    return { resultType: 'input_required', inputRequests: { [ANSWER]: question(call) }, requestState };
  }

  /** Notes that an approved call will come again with the server's own state, so that nobody is asked twice. */
  noteContinued(params: Message, result: unknown, shown: Shown): void {
    if (fieldOf(result, 'resultType') === 'input_required')
      this.#continued.set(printOf(params), { state: String(fieldOf(result, 'requestState')), shown });
  }

  /** Reads the answer out of a call that has come again. An answer holds once, and only for the call that was shown. */
  answerIn(params: Message): Answered {
    if (params.requestState === undefined && params.inputResponses === undefined) return { params };
    const state = String(params.requestState);
    const print = printOf(params);
    const asked = returned.get(state);
    if (!asked) {
      const continued = this.#continued.get(print);
      if (continued?.state !== state) return { params };
      this.#continued.delete(print);
      return { params, yesTo: continued.shown };
    }
    returned.delete(state);
    const original = {
      ...params,
      requestState: asked.params.requestState,
      inputResponses: asked.params.inputResponses,
    };
    const isApproved = printOf(asked.params) === print && isYes(fieldOf(params.inputResponses, ANSWER));
    return isApproved ? { params: original, yesTo: asked.shown } : { params: original, isDeclined: true };
  }
}
