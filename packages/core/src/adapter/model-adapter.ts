import type { Exchange } from '../exchange/exchange.js';
import type { AdmitOptions, Approve, StepOptions, ToolCall, ToolDecision } from '../exchange/options.js';
import { summariesIn } from '../formats/summaries.js';
import { ownerOf, type Emit } from '../hooks/emitter.js';
import { notify, subscription } from '../hooks/listeners.js';
import type { OptionKind } from '../support/check-options.js';
import { readCaller, type CallContext, type Caller } from './call-context.js';
import type { Delivery } from './cloud-options.js';
import { Continuity } from './continuity.js';
import { GuardSource, type AdapterOptions } from './guard-source.js';
import { Masker } from './masker.js';
import type { ModelName } from './model-run.js';
import { ModelStep, parseArguments } from './model-step.js';
import { readTranscript } from './transcript.js';

/** The options of every adapter that stands before a model. */
export type ModelAdapterOptions<Request extends unknown[]> = AdapterOptions<Request> & {
  /** Asks a person about a tool call, in place of the framework's own approval step. */
  approve?: Approve;
  /** What a refused tool call does: `reject` ends the run with the error, and `continue` tells the model and goes on. */
  onRefusal?: 'reject' | 'continue';
};

type History<Message> = { messages: readonly Message[]; context?: CallContext; signal?: AbortSignal };

/** What `screen` did: the id of the request, and the decisions that it has announced. */
type Screening = { requestId: string; announced: Set<string> };

type ModelRequest<Message> = History<Message> &
  ModelName & {
    /** The system prompt, where it is not among the messages. */
    system?: string;
    toolCount?: number;
    streaming?: boolean;
    /** Set if the client tells its retries from new calls. One that follows a timeout then counts once, too. */
    isRetry?: boolean;
    /** What `screen` gave for this request, so that no decision is announced twice. */
    screening?: Screening;
    /** The calls whose results are errors. */
    failedCallIds?: readonly string[];
    /** The history that the provider stores, and that `messages` continue. */
    previousResponseId?: string;
    conversationId?: string;
  };

const nameOf = (event: string, { guard_key, rule }: Record<string, unknown>): string =>
  JSON.stringify([event, guard_key, rule]);

async function admit<Message>(
  exchange: Exchange,
  messages: readonly Message[],
  options: AdmitOptions,
): Promise<Message[]> {
  const verdict = await exchange.admit(messages, options);
  if (!verdict.allowed) throw verdict.error;
  return verdict.messages;
}

/**
 * What adapters for models share: finds the exchange of each call to the model, and fires the events of a run.
 * @example
 * const step = await new ModelAdapter('myAdapter()', options).open({ messages, provider, model }, request);
 * const text = await step.answer(await askModel(step.messages));
 * await step.finish({ calls: [] });
 */
export class ModelAdapter<Request extends unknown[]> {
  readonly rejectsRefusals: boolean;
  readonly #source: GuardSource<Request>;
  readonly #approve: Approve | undefined;

  /** `ownKinds` describes the adapter's further options, as for `checkOptions`. */
  constructor(owner: string, options: ModelAdapterOptions<Request>, ownKinds: Record<string, OptionKind> = {}) {
    const kinds = { approve: 'a function', onRefusal: ['reject', 'continue'], ...ownKinds } as const;
    this.#source = new GuardSource(owner, options, kinds);
    this.#approve = options.approve;
    this.rejectsRefusals = options.onRefusal !== 'continue';
  }

  /** Admits one call to the model, or rejects with the block. `request` is what a `guards` function is given. */
  async open<Message extends object>(call: ModelRequest<Message>, ...request: Request): Promise<ModelStep<Message>> {
    const { messages, provider, model, system, conversationId, previousResponseId } = call;
    const caller = readCaller(call.context);
    const guards = await this.#source.chainFor(...request);
    this.#source.noteOwnExchange(guards, caller.exchange);
    const { limits } = guards;
    const transcript = readTranscript(messages, limits);
    const continuity = new Continuity(guards, caller, transcript, conversationId ?? previousResponseId);
    const { run, isCounted } = continuity.findRun(call.isRetry);

    const { exchange } = run;
    for (const id of summariesIn(messages)) continuity.recall(exchange, id);
    const scope = { run_id: exchange.requestId, ...ownerOf(exchange), ...(call.streaming && { streaming: true }) };
    const emit = this.#emitter(caller, scope);
    const options = this.#stepOptions(caller, emit, call.signal);
    const followUp = caller.followUp ?? (isCounted || undefined);
    const emitNews: Emit = (event, data) =>
      void (call.screening?.announced.delete(nameOf(event, data)) || emit(event, data));
    const admitting = { ...options, emit: emitNews, system, followUp, trustSystem: caller.trustSystem };
    const cleaned = await admit(exchange, messages, admitting)
      // A block at a later step ends a run that has begun.
      .catch((error: unknown) => {
        run.fail(error, false);
        throw error;
      });

    const { said, results } = readTranscript(cleaned, limits);
    run.proceed(emit, { provider, model }, said);
    run.received(results, call.failedCallIds ?? []);
    run.asked(messages.length, call.toolCount ?? 0);
    const { rejectsRefusals } = this;
    const isConversation = conversationId !== undefined;
    const tellsRetries = call.isRetry !== undefined;
    return new ModelStep(cleaned, { run, continuity, options, limits, rejectsRefusals, isConversation, tellsRetries });
  }

  /** For a request that no model answers at once, such as one for embeddings or a batch. It begins no run. */
  async masker({ context, signal }: Omit<History<object>, 'messages'>, ...request: Request): Promise<Masker> {
    const caller = readCaller(context);
    const { callerId, tenant, requestId, vault, trustSystem } = caller;
    const guards = await this.#source.chainFor(...request);
    const exchange = caller.exchange ?? guards.exchange({ callerId, tenant, requestId, vault });
    const options = { ...this.#stepOptions(caller, this.#emitter(caller, {}), signal), trustSystem };
    return new Masker(exchange, options, new Continuity(guards, caller, readTranscript([], guards.limits), undefined));
  }

  /** Admits a history that is not about to go to the model, or rejects with the block. */
  async screen(history: History<object>, ...request: Request): Promise<Screening> {
    const announced = new Set<string>();
    const emit: CallContext['emit'] = (event, data) => {
      announced.add(nameOf(event, data));
      return history.context?.emit?.(event, data);
    };
    const { exchange } = await this.#rebuild({ ...history, context: { ...history.context, emit } }, request);
    return { requestId: exchange.requestId, announced };
  }

  /** Judges a call that is about to run, and that no step has judged as it stands: it was edited, or a client sent it. */
  async judge<Args>(call: ToolCall<Args>, history: History<object>, ...request: Request): Promise<ToolDecision<Args>> {
    const context = { ...history.context, followUp: true };
    const { exchange, options } = await this.#rebuild({ ...history, context }, request);
    return exchange.toolCall(call, options);
  }

  /** Waits for pending cloud events. */
  flush(timeoutMs?: number): Promise<Delivery> {
    return this.#source.flush(timeoutMs);
  }

  async #rebuild(history: History<object>, request: Request): Promise<{ exchange: Exchange; options: StepOptions }> {
    const caller = readCaller(history.context);
    const { callerId, tenant, requestId, vault, followUp, trustSystem } = caller;
    const guards = await this.#source.chainFor(...request);
    const exchange = caller.exchange ?? guards.exchange({ callerId, tenant, requestId, vault });
    const options = this.#stepOptions(caller, this.#emitter(caller, {}), history.signal);
    await admit(exchange, history.messages, { ...options, followUp, trustSystem });
    return { exchange, options };
  }

  #stepOptions({ approve = this.#approve, ownKeys }: Caller, emit: Emit, signal?: AbortSignal): StepOptions {
    // A person is shown the arguments, and not the JSON text that some frameworks keep them in.
    const ask: Approve | undefined = approve && ((call) => approve({ ...call, args: parseArguments(call.args) }));
    return { approve: ask, emit, signal, context: ownKeys };
  }

  #emitter({ exchange, emit }: Caller, scope: object): Emit {
    // An exchange's own `emit` stands for `HookRegistry`, and a web adapter's fires it.
    const ofExchange = exchange?.emitter();
    const listeners = [ofExchange, emit].flatMap((hear) =>
      hear ? subscription('*', ({ event, ...data }: { event: string }) => hear(event, data)) : [],
    );
    return (event, fields) => {
      const data = { ...fields, ...scope };
      if (ofExchange) this.#source.post(event, data, ofExchange);
      else this.#source.emit(event, data);
      notify(listeners, event, data);
    };
  }
}
