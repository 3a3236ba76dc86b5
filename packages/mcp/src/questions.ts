import { exactJson, type PendingCall } from '@phpclaw/core';
import { LRUCache } from 'lru-cache';
import { fieldOf, isRecord, type Message } from './json-rpc.js';

const PROTOCOL_VERSION = 'io.modelcontextprotocol/protocolVersion';
const CAPABILITIES = 'io.modelcontextprotocol/clientCapabilities';
const ANSWER = 'phpclaw_approval';
const LONGEST_SHOWN = 4000;
const MOST_OPEN = 100;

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
  /** By the state that we gave: the parameters of the call. */
  readonly #returned = new LRUCache<string, Message>({ max: MOST_OPEN });
  /** Approved calls that the server has answered with a question of its own, by its state. */
  readonly #continued = new LRUCache<string, string>({ max: MOST_OPEN });

  /** How the client that sent a call with these parameters can be asked, if at all. */
  wayToAsk({ _meta }: Message): 'request' | 'result' | undefined {
    const isModern = fieldOf(_meta, PROTOCOL_VERSION) !== undefined;
    const elicitation = fieldOf(isModern ? fieldOf(_meta, CAPABILITIES) : this.capabilities, 'elicitation');
    if (!isRecord(elicitation) || (elicitation.url && !elicitation.form)) return undefined;
    return isModern ? 'result' : this.#awaited.size < MOST_OPEN ? 'request' : undefined;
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

  asResult(call: PendingCall, params: Message): Message {
    const requestState = `phpclaw-${crypto.randomUUID()}`;
    this.#returned.set(requestState, params);
    return { resultType: 'input_required', inputRequests: { [ANSWER]: question(call) }, requestState };
  }

  /** Notes that an approved call will come again with the server's own state, so that nobody is asked twice. */
  noteContinued(params: Message, result: unknown): void {
    if (fieldOf(result, 'resultType') === 'input_required')
      this.#continued.set(printOf(params), String(fieldOf(result, 'requestState')));
  }

  /** Reads the answer out of a call that has come again. An answer holds once, and only for the call that was shown. */
  answerIn(params: Message): { params: Message; approved?: boolean } {
    if (params.requestState === undefined && params.inputResponses === undefined) return { params };
    const state = String(params.requestState);
    const asked = this.#returned.get(state);
    const print = printOf(params);
    if (!asked)
      return { params, approved: (this.#continued.get(print) === state && this.#continued.delete(print)) || undefined };
    this.#returned.delete(state);
    const approved = printOf(asked) === print && isYes(fieldOf(params.inputResponses, ANSWER));
    return { params: { ...params, requestState: asked.requestState, inputResponses: asked.inputResponses }, approved };
  }
}
