import type { Approve, ToolCall, ToolDecision } from '../calls/tool-call.js';
import type { GuardChain } from '../chain/guard-chain.js';
import type { Exchange } from '../exchange/exchange.js';
import type { AdmitOptions, StepOptions } from '../exchange/options.js';
import type { Redeemed, RedeemOptions } from '../exchange/redeem.js';
import { checkStore, type ExchangeStore } from '../exchange/store.js';
import { summariesIn } from '../formats/summaries.js';
import { ownerOf, type Emit } from '../hooks/emitter.js';
import { notify, subscription } from '../hooks/listeners.js';
import { abortable } from '../support/abortable.js';
import type { OptionKind } from '../support/check-options.js';
import { parseArguments } from '../support/parse-json.js';
import { requireSecrets } from '../support/secrets.js';
import { exchangeOf, readCaller, type CallContext, type Caller } from './call-context.js';
import { outlineChat } from './chat-outline.js';
import type { Delivery } from './cloud-options.js';
import { GuardSource, type AdapterOptions } from './guard-source.js';
import { Masker } from './masker.js';
import { ModelRun, type ModelName } from './model-run.js';
import { ModelStep } from './model-step.js';
import { RunFinder, type Links } from './run-finder.js';
import { StoredHistories } from './stored-histories.js';

/** The options of every adapter that stands before a model. */
export type ModelAdapterOptions<Request extends unknown[]> = AdapterOptions<Request> & {
  /** Asks a person about a tool call, in place of the framework's own approval step. */
  approve?: Approve;
  /** What a refused tool call does: `reject` ends the run with the error, and `continue` tells the model and goes on. */
  onRefusal?: 'reject' | 'continue';
  /** Keeps what was masked in the histories that the provider stores, and which tickets are used, for all instances. */
  store?: ExchangeStore;
};

type Calling = { context?: CallContext; signal?: AbortSignal };

type History<Message> = Calling & { messages: readonly Message[] };

/** What `screen` did: the id of the request, and the decisions that it has announced. */
type Screening = { requestId: string; announced: Set<string> };

type RunRequest = Calling & ModelName & { streaming?: boolean };

type ModelRequest<Message> = History<Message> &
  RunRequest &
  Links & {
    /** The system prompt, where it is not among the messages. */
    system?: string;
    toolCount?: number;
    /** What `screen` gave for this request, so that no decision is announced twice. */
    screening?: Screening;
    /** What the provider stores and the model will read beside the messages, by the ids given to `Masker.keep`. */
    storedIds?: readonly string[];
    /** The calls whose results are errors. */
    failedCallIds?: readonly string[];
  };

const nameOf = (event: string, { guard_key, rule }: Record<string, unknown>): string =>
  JSON.stringify([event, guard_key, rule]);

async function admit<Message>(
  exchange: Exchange,
  messages: readonly Message[],
  options: AdmitOptions,
): Promise<Message[]> {
  // A framework's history holds what its tools gave, since we hand it nothing that we cleaned.
  const verdict = await exchange.admit(messages, { ...options, rawResults: true });
  if (!verdict.allowed) throw verdict.error;
  return verdict.messages;
}

/**
 * The one path of a call to a model: finds its exchange, admits it, and gives the step that checks the reply.
 * @example
 * const step = await new ModelAdapter('myAdapter()', options).open({ messages, provider, model }, request);
 * const text = await step.answer(await askModel(step.messages));
 * await step.finish({ calls: [] });
 */
export class ModelAdapter<Request extends unknown[]> {
  readonly rejectsRefusals: boolean;
  /** @internal */
  readonly source: GuardSource<Request>;
  readonly #approve: Approve | undefined;
  readonly #approveLater: boolean | undefined;
  readonly #store: ExchangeStore | undefined;

  /** `ownKinds` describes the adapter's further options, as for `checkOptions`. List `approveLater` there if it can hand on a ticket. */
  constructor(
    owner: string,
    options: ModelAdapterOptions<Request> & Pick<StepOptions, 'approveLater'>,
    ownKinds: Record<string, OptionKind> = {},
  ) {
    const kinds = {
      approve: 'a function',
      onRefusal: ['reject', 'continue'],
      store: 'any value',
      ...ownKinds,
    } as const;
    this.source = new GuardSource(owner, options, kinds);
    this.#approve = options.approve;
    this.#approveLater = options.approveLater;
    this.#store = options.store === undefined ? undefined : checkStore(options.store, owner);
    if (this.source.onlyChain) this.#checkSecret(this.source.onlyChain);
    this.rejectsRefusals = options.onRefusal !== 'continue';
  }

  /** Admits one call to the model, or rejects with the block. `request` is what a `guards` function is given. */
  async open<Message extends object>(call: ModelRequest<Message>, ...request: Request): Promise<ModelStep<Message>> {
    const { messages, system, screening } = call;
    const caller = readCaller(call.context);
    const guards = await this.#chainFor(caller, request);
    const histories = new StoredHistories(guards, caller, this.#store);
    const finder = new RunFinder(guards, caller, outlineChat(messages, guards.limits), call, histories);
    const { run, isCounted } = await abortable(finder.find(), call.signal);
    for (const id of [...summariesIn(messages), ...(call.storedIds ?? [])]) await histories.recall(id, run.exchange);
    this.#setUp(run, caller, call);

    const { emit, options } = run.setting;
    const emitNews: Emit = (event, data) =>
      void (screening?.announced.delete(nameOf(event, data)) || emit(event, data));
    const followUp = caller.followUp ?? (isCounted || undefined);
    const admitting = { ...options, emit: emitNews, system, followUp, trustSystem: caller.trustSystem };
    const cleaned = await admit(run.exchange, messages, admitting).catch((error: unknown) => {
      // A block at a later step ends a run that has begun.
      run.fail(error, false);
      throw error;
    });

    const { said, results } = outlineChat(cleaned, guards.limits);
    run.begin(said);
    run.received(results, call.failedCallIds ?? []);
    return new ModelStep(cleaned, run, call.toolCount ?? 0, finder);
  }

  /** @internal A run for a loop that is our own, and so need not be found again at each step. `scope` joins its events. */
  async start(call: RunRequest, scope: object, ...request: Request): Promise<ModelRun> {
    const caller = readCaller(call.context);
    const run = new ModelRun(exchangeOf(caller, await this.#chainFor(caller, request)));
    this.#setUp(run, caller, call, scope);
    run.setting.own = { isStreaming: Boolean(call.streaming) };
    run.setting.options.emit = run.emitStep;
    return run;
  }

  /** For a request that no model answers at once, such as one for embeddings or a batch. It begins no run. */
  async masker({ context, signal }: Calling, ...request: Request): Promise<Masker> {
    const caller = readCaller(context);
    const guards = await this.#chainFor(caller, request);
    const histories = new StoredHistories(guards, caller, this.#store);
    const options = this.#stepOptions(caller, this.#emitter(caller, {}), signal);
    return new Masker(exchangeOf(caller, guards), options, histories, caller.trustSystem);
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

  /** `redeem()` of the request's chain, with the adapter's store and events. */
  async redeem(ticket: string, answer: Omit<RedeemOptions, 'store' | 'emit'>, ...request: Request): Promise<Redeemed> {
    const guards = await this.source.chainFor(...request);
    return guards.redeem(ticket, { ...answer, store: this.#store, emit: this.source.emit });
  }

  /** Waits for pending cloud events. */
  flush(timeoutMs?: number): Promise<Delivery> {
    return this.source.flush(timeoutMs);
  }

  #checkSecret({ secrets }: GuardChain): void {
    if (this.#store) requireSecrets(secrets, 'A "store"');
  }

  async #chainFor({ exchange }: Caller, request: Request): Promise<GuardChain> {
    const guards = await this.source.chainFor(...request);
    this.#checkSecret(guards);
    this.source.noteOwnExchange(guards, exchange);
    return guards;
  }

  async #rebuild(history: History<object>, request: Request): Promise<{ exchange: Exchange; options: StepOptions }> {
    const caller = readCaller(history.context);
    const exchange = exchangeOf(caller, await this.#chainFor(caller, request));
    const options = this.#stepOptions(caller, this.#emitter(caller, {}), history.signal);
    await admit(exchange, history.messages, { ...options, followUp: caller.followUp, trustSystem: caller.trustSystem });
    return { exchange, options };
  }

  #setUp(run: ModelRun, caller: Caller, { provider, model, streaming, signal }: RunRequest, scope?: object): void {
    const { exchange } = run;
    const about = { run_id: exchange.requestId, ...ownerOf(exchange), ...scope, ...(streaming && { streaming }) };
    const emit = this.#emitter(caller, about);
    const options = this.#stepOptions(caller, emit, signal);
    run.setting = { name: { provider, model }, emit, options, rejectsRefusals: this.rejectsRefusals };
  }

  #stepOptions({ approve = this.#approve, ownKeys }: Caller, emit: Emit, signal?: AbortSignal): StepOptions {
    // A person is shown the arguments, and not the JSON text that some frameworks keep them in.
    const ask: Approve | undefined = approve && ((call) => approve({ ...call, args: parseArguments(call.args) }));
    return { approve: ask, approveLater: this.#approveLater, emit, signal, context: ownKeys };
  }

  #emitter({ exchange, emit }: Caller, scope: object): Emit {
    // An exchange's own `emit` stands for `HookRegistry`, and a web adapter's fires it.
    const ofExchange = exchange?.internals().events.own;
    const listeners = [ofExchange, emit].flatMap((hear) =>
      hear ? subscription('*', ({ event, ...data }: { event: string }) => hear(event, data)) : [],
    );
    return (event, fields) => {
      const data = { ...fields, ...scope };
      if (ofExchange) this.source.post(event, data, ofExchange);
      else this.source.emit(event, data);
      notify(listeners, event, data);
    };
  }
}
