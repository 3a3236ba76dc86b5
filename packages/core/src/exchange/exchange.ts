import { decideCall } from '../calls/decide-call.js';
import { contextOfSource, sourceOf } from '../calls/sources.js';
import type { ToolCall, ToolDecision } from '../calls/tool-call.js';
import { checkVault } from '../contract/check-context.js';
import type { ScanContext } from '../contract/contract.js';
import type { ExchangeView } from '../contract/exchange-view.js';
import { checkText } from '../contract/matching-guard.js';
import { drive, type Steps } from '../engine/drive.js';
import { filterStream } from '../engine/filter-stream.js';
import { inspectText } from '../engine/inspect-text.js';
import { inspectValue } from '../engine/inspect-value.js';
import { Inspection } from '../engine/inspection.js';
import { createPolicy, type Policy } from '../engine/policy.js';
import { ReplyStream, type Checked } from '../engine/reply-stream.js';
import type { Verdict } from '../engine/verdict.js';
import { abortable } from '../support/abortable.js';
import { checkOptions } from '../support/check-options.js';
import { parseArguments } from '../support/parse-json.js';
import { checkSecrets, requireSecrets, secretOfProcess, type Secret } from '../support/secrets.js';
import { ulid } from '../support/ulid.js';
import { HIGHEST_LIMITS } from '../text/limits.js';
import { restoreValue } from '../text/restore-value.js';
import { createTagger } from '../text/tags.js';
import { Vault } from '../text/vault.js';
import { checkChat } from './add-chat.js';
import { addTurn, type CleanedTurn, type Turn } from './add-turn.js';
import { admitChat, admitTogether, LastRequest, type Admitting, type Input } from './admit.js';
import { ExchangeEvents } from './events.js';
import { inspectChat } from './inspect-chat.js';
import { ExchangeMemory } from './memory.js';
import { ADMIT_KINDS, EXCHANGE_KINDS, STEP_KINDS } from './options.js';
import type { AdmitOptions, ExchangeOptions, StepOptions } from './options.js';
import { saveExchange } from './saved-exchange.js';
import type { StoreLink } from './store-link.js';
import { addTicket } from './ticket.js';

/** What the rest of core needs of an exchange. */
type Internals = { policy: () => Policy; memory: ExchangeMemory; events: ExchangeEvents; store?: StoreLink };

function checkToolName(name: unknown): void {
  if (typeof name !== 'string') throw new TypeError('A tool call or result needs the "name" of its tool.');
}

/**
 * Owns one request or conversation: its masked values, who said what, and what the model has read. Get one from
 * `guards.exchange()` or `guards.open()`, and never share it between users.
 * @example
 * const exchange = guards.exchange({ callerId });
 * const admitted = await exchange.admit(message);
 * const reply = await exchange.reply(await askModel(admitted.text));
 */
export class Exchange {
  readonly callerId: string | undefined;
  readonly tenant: string | undefined;
  readonly requestId: string;
  readonly vault: Vault;
  readonly #options: StepOptions;
  readonly #own: Internals;
  readonly #last = new LastRequest();

  /** @internal */
  constructor(policy: () => Policy, options: ExchangeOptions) {
    checkOptions('exchange()', options, { ...EXCHANGE_KINDS, vault: 'an object' });
    const { callerId, tenant, requestId = ulid(), vault = new Vault(), ...stepOptions } = options;
    checkVault(vault);
    [this.callerId, this.tenant, this.requestId, this.vault] = [callerId, tenant, requestId, vault];
    const masks = vault.open();
    masks.tagger = createTagger(() => policy().secrets?.[0] ?? secretOfProcess(), [tenant, callerId]);
    this.#options = stepOptions;
    this.#own = { policy, memory: new ExchangeMemory(masks), events: new ExchangeEvents(options.emit) };
  }

  /** @internal A method, since a log would show what a getter gives. */
  internals(): Internals {
    return this.#own;
  }

  /** What it remembers, as guards are shown it. The texts hold real values. */
  view(): ExchangeView {
    return this.#own.memory.transcript.view;
  }

  /** Judges and cleans what the user sends. Of a chat, only the newest user turn can block; the rest is cleaned. */
  admit(text: string, options?: AdmitOptions): Promise<Verdict>;
  admit<Message>(messages: readonly Message[], options?: AdmitOptions): Promise<Verdict<{ messages: Message[] }>>;
  async admit(input: string | readonly unknown[], options: AdmitOptions = {}): Promise<Verdict<object>> {
    if (typeof input !== 'string') {
      checkChat(input);
      return this.#admit(options, (admitting) => admitChat(admitting, input));
    }
    const verdict = await this.admitTogether([input], options);
    if (!verdict.allowed) return verdict;
    const { inputs, ...rest } = verdict;
    return Object.assign(rest, { text: inputs[0] });
  }

  /** @internal Several texts and chats as one request. */
  admitTogether(inputs: readonly Input[], options: AdmitOptions): Promise<Verdict<{ inputs: readonly unknown[] }>> {
    return this.#admit(options, (admitting) => admitTogether(admitting, inputs));
  }

  /** @internal All that an agent is about to send, as one request. */
  admitTurn(turn: Turn, system: string, options: StepOptions): Promise<Verdict<CleanedTurn>> {
    if (system) this.#own.memory.noteSystem([system]);
    const { message, context, compose } = turn;
    const history = turn.history.map(({ content }) => content);
    return this.#read({ stage: 'input' }, options, (inspection) =>
      inspection.run(() => addTurn(inspection, turn), { history, message, augmented: compose(message, context) }),
    );
  }

  /** @internal For a chat that no model answers. Only the guards that protect data run, and nothing counts as read. */
  hide<Message>(
    messages: readonly Message[],
    trustSystem: boolean,
    options: StepOptions,
  ): Promise<Verdict<{ messages: Message[] }>> {
    return this.#step({ stage: 'input', followUp: true }, options, ({ policy, context }) => {
      const inspection = new Inspection(createPolicy(policy, policy.protectors), context, { rawResults: true });
      return driveFor(inspection, inspectChat(inspection, messages, trustSystem));
    });
  }

  /** Cleans retrieved text before it goes into a prompt. */
  context(text: string, options?: StepOptions): Promise<Verdict> {
    return this.#read({ stage: 'context' }, options, (inspection) => inspectText(inspection, text));
  }

  /** Restores the arguments of the model's call, then judges it. Run the tool only on `allow`, with the `args` given back. */
  async toolCall<Args>(call: ToolCall<Args>, options?: StepOptions): Promise<ToolDecision<Args>> {
    checkToolName(call?.name);
    const about = { stage: 'tool_arguments', toolName: call.name, followUp: !call.incoming } as const;
    return this.#step(about, options, async (inspection) => {
      const decided = await decideCall(inspection, call, options?.approve ?? this.#options.approve);
      if (decided.decision === 'ask' && (options?.approveLater ?? this.#options.approveLater))
        await addTicket(decided, call, this, inspection.policy);
      const mayRun = decided.decision === 'allow' || (decided.decision === 'ask' && call.id !== undefined);
      const { policy } = inspection;
      if (mayRun && !policy.monitor && policy.protectors.length > 0)
        this.#own.memory.noteCall(call, parseArguments(decided.args), inspection);
      return decided;
    });
  }

  /** Notes that a person said yes to a call whose decision was `ask`, so that the same question is not put again. */
  async confirm(callId: string): Promise<void> {
    const { memory, store } = this.#own;
    await store?.load();
    const [asked, other] = memory.masks.notes(`asked ${callId}`);
    // Of two questions under one id, it is not known which was answered.
    if (asked === undefined || other !== undefined) return;
    for (const subject of JSON.parse(asked) as string[]) memory.masks.note('approved', subject);
    await store?.save();
  }

  /** Reads and writes the store, if there is one, as every step does. For values that were masked through `vault`. */
  async sync(): Promise<void> {
    await this.#own.store?.load();
    await this.#own.store?.save();
  }

  /** Cleans what a tool gave, of any shape, before the model reads it. `args` are for a call that `toolCall` has not seen. */
  async toolResult<Value>(
    outcome: { id?: string; name: string; args?: unknown; result: Value },
    options?: StepOptions,
  ): Promise<Verdict<{ value: Value }>> {
    checkToolName(outcome?.name);
    return this.#read({ stage: 'tool_output', toolName: outcome.name }, options, (inspection) => {
      const { name, args } = outcome;
      const noted = this.#own.memory.calls.answer(outcome);
      const source =
        noted ?? (args === undefined ? undefined : sourceOf(name, parseArguments(args), inspection.context.cwd));
      const passage = inspection.passage({ callId: outcome.id, source, context: contextOfSource(source) });
      return inspectValue(inspection, outcome.result, passage);
    });
  }

  /** Checks what the model wrote, and restores it. `masked` is the same with its placeholders, and is fit for a log. */
  reply(text: string, options?: StepOptions): Promise<Verdict<Checked>>;
  reply<Value extends object>(value: Value, options?: StepOptions): Promise<Verdict<{ value: Value; masked: Value }>>;
  async reply(written: unknown, options?: StepOptions): Promise<Verdict<object>> {
    if (typeof written !== 'object' || written === null) checkText(written);
    return this.#step({ stage: 'output' }, options, async (inspection) => {
      const verdict = await driveFor(inspection, inspectValue(inspection, written));
      if (!verdict.allowed) return verdict;
      const { value: masked, ...rest } = verdict;
      const { memory } = this.#own;
      const value = this.vault.size > 0 ? restoreValue(memory.masks, masked, HIGHEST_LIMITS, () => ({})) : masked;
      if (typeof masked !== 'string') return { ...rest, masked, value };
      memory.noteReply(masked, value as string);
      return { ...rest, masked, text: value };
    });
  }

  /** `reply` for a stream of strings. A block errors the stream. */
  filter(options?: StepOptions): TransformStream<string, string> {
    return filterStream(this.replyStream(options), options?.signal ?? this.#options.signal);
  }

  /** @internal */
  replyStream(options?: StepOptions): ReplyStream {
    const { policy, memory, store } = this.#own;
    return new ReplyStream(policy(), this.#context({ stage: 'output' }, options), {
      onStart: store && (() => store.load()),
      onEnd: ({ masked, text }) => {
        memory.noteReply(masked, text);
        return store?.save();
      },
    });
  }

  /** All that it remembers, as one encrypted string for `guards.resume()`. The secret is the chain's, unless one is given. */
  async save(options: { secret?: Secret } = {}): Promise<string> {
    checkOptions('save()', options, { secret: 'any value' });
    const { policy, memory, store } = this.#own;
    const secrets = options.secret === undefined ? policy().secrets : checkSecrets(options.secret);
    await store?.load();
    return saveExchange(this, memory.facts(), requireSecrets(secrets, 'save()'));
  }

  #context(about: ScanContext, step: StepOptions = {}): ScanContext {
    checkOptions('exchange step', step, STEP_KINDS);
    const { callerId, tenant, requestId, vault } = this;
    const emit = step.emit ?? this.#own.events.emit;
    return {
      ...this.#options.context,
      ...step.context,
      ...(tenant !== undefined && { tenant }),
      callerId,
      requestId,
      vault,
      exchange: this.#own.memory.transcript.view,
      signal: step.signal ?? this.#options.signal,
      emit: (event, data) => emit(event, { run_id: requestId, ...data }),
      ...about,
    };
  }

  /** Every step goes through here. With a store, it begins with all that is stored, and is stored before it answers. */
  async #step<Result>(
    about: ScanContext,
    options: StepOptions | undefined,
    work: (inspection: Inspection) => Promise<Result>,
    rawResults?: boolean,
  ): Promise<Result> {
    const { policy, store } = this.#own;
    if (store) await abortable(store.load(), options?.signal ?? this.#options.signal);
    const context = this.#context(about, options);
    const result = await work(new Inspection(policy(), context, { follows: this.#last.print, rawResults }));
    if (store) await store.save();
    return result;
  }

  /** A step whose text the model is to read. */
  #read<Cleaned>(
    about: ScanContext,
    options: StepOptions | undefined,
    inspect: (inspection: Inspection) => Steps<Verdict<Cleaned>>,
  ): Promise<Verdict<Cleaned>> {
    return this.#step(about, options, async (inspection) => {
      const verdict = await driveFor(inspection, inspect(inspection));
      if (verdict.allowed) this.#own.memory.transcript.absorb(inspection);
      return verdict;
    });
  }

  #admit<Result>(options: AdmitOptions, admit: (admitting: Admitting) => Steps<Result>): Promise<Result> {
    checkOptions('admit()', options, ADMIT_KINDS);
    const { signal, emit, context, followUp } = options;
    const work = (inspection: Inspection): Promise<Result> =>
      driveFor(inspection, admit({ inspection, memory: this.#own.memory, last: this.#last, options }));
    return this.#step({ stage: 'input', followUp }, { signal, emit, context }, work, options.rawResults);
  }
}

const driveFor = <Result>({ policy, context }: Inspection, steps: Steps<Result>): Promise<Result> =>
  drive(steps, policy.limits, context.signal);
