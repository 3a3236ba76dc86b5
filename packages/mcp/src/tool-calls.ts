import type { Approve } from '@phpclaw/core';
import type { Connection } from './connection.js';
import { isSame, type Conversation } from './conversation.js';
import { blockedResponse, keyOf, type Decision, type Message } from './json-rpc.js';
import type { Ledger } from './ledger.js';
import { Questions } from './questions.js';

/** Judges the tool calls of one sender. */
export class ToolCalls {
  readonly questions = new Questions();
  /** By id, the calls that wait for a person. */
  readonly #parked = new Map<string, AbortController>();

  constructor(
    private readonly connection: Connection,
    private readonly ledger: Ledger,
  ) {}

  cancel(id: unknown): void {
    this.#parked.get(keyOf(id))?.abort();
  }

  /** Resolves early, with `later`, once the call waits for a person. `tell` sends to the caller. */
  async judge(
    message: Message,
    params: Message & { name: string },
    extra: unknown,
    tell: (message: Message) => void,
  ): Promise<Decision> {
    const conversation = await this.connection.conversations.of(message, extra);
    const { id } = message;
    const withheld = this.connection.definitions.whyWithheld(params.name, conversation.chain);
    if (withheld && conversation.objects(params.name, 'withheld_tool', `The tool is withheld. ${withheld}`))
      return refusal(id, `The tool is withheld. ${withheld}`);

    const answer = this.questions.answerIn(params);
    const way = id === undefined ? undefined : this.questions.wayToAsk(params);
    const controller = new AbortController();
    let park = (): void => {};
    const parked = new Promise<void>((resolve) => (park = resolve));
    const ask: Approve | undefined =
      this.connection.settings.approve ??
      (way === 'request' ? (call) => this.questions.ask(call, tell, controller.signal) : undefined);
    const askAside: Approve | undefined =
      ask &&
      ((call) => {
        this.#parked.set(keyOf(id), controller);
        park();
        return ask({ ...call, id: undefined });
      });
    const approve = answer.approved === undefined ? askAside : () => answer.approved === true;

    const deciding = this.#decide({ ...answer, message, conversation, approve, signal: controller.signal, way })
      .catch((error: unknown): Decision => {
        if (!controller.signal.aborted) throw error;
        return {};
      })
      .finally(() => this.#parked.get(keyOf(id)) === controller && this.#parked.delete(keyOf(id)));
    return Promise.race([deciding, parked.then(() => ({ later: deciding }))]);
  }

  async #decide(call: {
    message: Message;
    params: Message;
    conversation: Conversation;
    approved?: boolean;
    approve: Approve | undefined;
    signal: AbortSignal;
    way: 'request' | 'result' | undefined;
  }): Promise<Decision> {
    const { message, params, conversation, approve, signal } = call;
    const { id } = message;
    const name = params.name as string;
    const given = params.arguments ?? {};
    const { exchange, step } = conversation;
    const context = this.connection.definitions.contextOf(name);
    const callId = id === undefined ? undefined : crypto.randomUUID();
    const decided = await exchange.toolCall(
      { id: callId, name, args: given, incoming: true },
      { ...step, approve, signal, context },
    );
    if (decided.decision === 'deny') return refusal(id, decided.reason);
    if (decided.decision === 'ask') {
      if (call.way !== 'result')
        return refusal(id, `${decided.reason} This client cannot ask its user, so the call was refused.`);
      return {
        reply: { jsonrpc: '2.0', id, result: this.questions.asResult({ ...decided, id: undefined, name }, params) },
      };
    }

    this.connection.settings.onAllowed?.(name, exchange);
    this.connection.settings.source.reportAllowed(exchange, name);
    const onResult = call.approved ? (result: unknown) => this.questions.noteContinued(params, result) : undefined;
    if (id !== undefined) this.ledger.open(id, { method: 'tools/call', conversation, source: name, callId, onResult });
    const inputResponses = params.inputResponses && exchange.vault.restore(params.inputResponses);
    const isUnchanged =
      params === message.params && isSame(given, decided.args) && isSame(params.inputResponses, inputResponses);
    if (isUnchanged) return { forward: message };
    const fields = Object.entries({ ...params, arguments: decided.args, inputResponses }).filter(
      ([, value]) => value !== undefined,
    );
    return { forward: { ...message, params: Object.fromEntries(fields) } };
  }
}

const refusal = (id: unknown, reason: string): Decision =>
  id === undefined ? {} : { reply: blockedResponse(id, reason) };
