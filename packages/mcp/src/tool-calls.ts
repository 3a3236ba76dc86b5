import type { Approve, ToolDecision } from '@phpclaw/core';
import type { Connection } from './connection.js';
import type { Conversation, Emit } from './conversation.js';
import { isSame } from './is-same.js';
import { blockedResponse, keyOf, type Decision, type Message } from './json-rpc.js';
import type { Ledger } from './ledger.js';
import { Questions, type Answered } from './questions.js';

const DECLINED = 'A person declined this call.';

type Call = Answered & {
  message: Message;
  conversation: Conversation;
  approve: Approve | undefined;
  signal: AbortSignal;
  way: 'request' | 'result' | undefined;
};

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
    // Not left to the guards: a yes to another call may have settled their objection meanwhile.
    if (answer.isDeclined && conversation.objects(params.name, 'declined', DECLINED)) return refusal(id, DECLINED);
    const way = id === undefined ? undefined : this.questions.wayToAsk(params);
    const controller = new AbortController();
    let park = (): void => {};
    const parked = new Promise<void>((resolve) => (park = resolve));
    const ask: Approve | undefined =
      this.connection.settings.approve ??
      (way === 'request' ? (call) => this.questions.ask(call, tell, controller.signal) : undefined);
    const approve: Approve | undefined =
      ask &&
      ((call) => {
        this.#parked.set(keyOf(id), controller);
        park();
        return ask({ ...call, id: undefined });
      });

    const deciding = this.#decide({ ...answer, message, conversation, approve, signal: controller.signal, way })
      .catch((error: unknown): Decision => {
        if (!controller.signal.aborted) throw error;
        return {};
      })
      .finally(() => this.#parked.get(keyOf(id)) === controller && this.#parked.delete(keyOf(id)));
    return Promise.race([deciding, parked.then(() => ({ later: deciding }))]);
  }

  /**
   * A call that comes again with a yes is judged anew. The yes covers the reason that was shown and settles what was
   * known then, and nothing that has been read since.
   */
  async #rule(call: Call, callId: string | undefined): Promise<ToolDecision<unknown>> {
    const { params, conversation, approve, signal, yesTo } = call;
    const { exchange, step } = conversation;
    const name = params.name as string;
    const isCovered = (reason: unknown): boolean => yesTo?.reason.includes(String(reason)) === true;
    const emit: Emit = (event, data) =>
      step.emit(event, event === 'guard.asked' && isCovered(data.reason) ? { ...data, approved: true } : data);
    const context = { ...step.context, ...this.connection.definitions.contextOf(name) };
    const decided = await exchange.toolCall(
      { id: callId, name, args: params.arguments ?? {}, incoming: true },
      { emit, approve, signal, context },
    );
    if (!yesTo) return decided;
    await exchange.confirm(yesTo.callId);
    return decided.decision === 'ask' && isCovered(decided.reason)
      ? { decision: 'allow', args: decided.args }
      : decided;
  }

  async #decide(call: Call): Promise<Decision> {
    const { message, params, conversation, yesTo } = call;
    const { id } = message;
    const name = params.name as string;
    const given = params.arguments ?? {};
    const callId = id === undefined ? undefined : crypto.randomUUID();
    const decided = await this.#rule(call, callId);
    if (decided.decision === 'deny') return refusal(id, decided.reason);
    if (decided.decision === 'ask') {
      if (call.way !== 'result')
        return refusal(id, `${decided.reason} This client cannot ask its user, so the call was refused.`);
      const result = this.questions.asResult({ ...decided, id: callId!, name }, params);
      return { reply: { jsonrpc: '2.0', id, result } };
    }
    const responses = params.inputResponses
      ? await conversation.fillIn(params.inputResponses)
      : { value: params.inputResponses };
    if ('reason' in responses) return refusal(id, responses.reason);

    this.connection.settings.onAllowed?.(name, conversation.exchange);
    this.connection.settings.source.reportAllowed(conversation.exchange, name);
    const onResult = yesTo && ((result: unknown) => this.questions.noteContinued(params, result, yesTo));
    if (id !== undefined) this.ledger.open(id, { method: 'tools/call', conversation, source: name, callId, onResult });
    const inputResponses = responses.value;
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
