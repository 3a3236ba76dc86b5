import { checkVault } from '../contract/check-context.js';
import type { Guard, ScanContext } from '../contract/contract.js';
import { checkText } from '../contract/matching-guard.js';
import { drive, type Steps } from '../engine/drive.js';
import { filterStream } from '../engine/filter-stream.js';
import { hidesData } from '../engine/hides-data.js';
import { inspectText } from '../engine/inspect-text.js';
import { inspectValue } from '../engine/inspect-value.js';
import { Inspection } from '../engine/inspection.js';
import type { Policy } from '../engine/policy.js';
import { ReplyStream, type Checked } from '../engine/reply-stream.js';
import type { Verdict } from '../engine/verdict.js';
import { HookRegistry } from '../hooks/hook-registry.js';
import { checkOptions } from '../support/check-options.js';
import { fingerprint } from '../support/fingerprint.js';
import { ulid } from '../support/ulid.js';
import { HIGHEST_LIMITS } from '../text/limits.js';
import { mapStrings } from '../text/map-strings.js';
import { Restorer } from '../text/restorer.js';
import { Vault } from '../text/vault.js';
import { checkChat } from './add-chat.js';
import { addTurn, type CleanedTurn, type Turn } from './add-turn.js';
import { Admission, type Input } from './admission.js';
import { decideCall } from './decide-call.js';
import { ADMIT_KINDS, IDENTITY_KINDS, STEP_KINDS } from './options.js';
import type { AdmitOptions, ExchangeOptions, StepOptions, ToolCall, ToolDecision } from './options.js';
import { Recollection } from './recollection.js';
import type { MayFill } from './restore-arguments.js';
import { saveExchange } from './saved-exchange.js';

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/;

function checkToolName(name: unknown): void {
  if (typeof name !== 'string') throw new TypeError('A tool call or result needs the "name" of its tool.');
}

/**
 * Owns one request or conversation: its masked values, who said what, and what the model has read. Get one from
 * `guards.exchange()`, and never share it between users.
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
  readonly #policy: () => Policy;
  readonly #options: StepOptions;
  readonly #recollection = new Recollection();
  readonly #admission = new Admission(this.#recollection);
  readonly #inherited: number;

  /** @internal */
  constructor(policy: () => Policy, options: ExchangeOptions) {
    checkOptions('exchange()', options, { ...STEP_KINDS, ...IDENTITY_KINDS, vault: 'an object' });
    const { callerId, tenant, requestId = ulid(), vault = new Vault(), ...stepOptions } = options;
    checkVault(vault);
    [this.callerId, this.tenant, this.requestId, this.vault] = [callerId, tenant, requestId, vault];
    [this.#policy, this.#options, this.#inherited] = [policy, stepOptions, vault.size];
  }

  /** @internal A method, since a log would show what a getter gives. */
  recollection(): Recollection {
    return this.#recollection;
  }

  /** @internal */
  guards(): Guard[] {
    return this.#policy().entries.map(({ guard }) => guard);
  }

  /** @internal */
  emitter(): StepOptions['emit'] {
    return this.#options.emit;
  }

  /** @internal */
  hidesData(): boolean {
    const { entries, monitor } = this.#policy();
    return !monitor && entries.some(hidesData);
  }

  /** @internal An exchange with the same values, and only the guards that hide data. */
  hidingOnly(): Exchange {
    const { callerId, tenant, requestId, vault } = this;
    const policy = { ...this.#policy(), entries: this.#policy().entries.filter(hidesData) };
    return new Exchange(() => policy, { ...this.#options, callerId, tenant, requestId, vault });
  }

  /** Judges and cleans what the user sends. Of a chat, only the newest user turn can block; the rest is cleaned. */
  admit(text: string, options?: AdmitOptions): Promise<Verdict>;
  admit<Message>(messages: readonly Message[], options?: AdmitOptions): Promise<Verdict<{ messages: Message[] }>>;
  async admit(input: string | readonly unknown[], options?: AdmitOptions): Promise<Verdict<object>> {
    const verdict = await this.admitTogether([input as Input], options);
    if (!verdict.allowed) return verdict;
    const { inputs, ...rest } = verdict;
    return { ...rest, [typeof input === 'string' ? 'text' : 'messages']: inputs[0] };
  }

  /** @internal Several texts and chats as one request. */
  async admitTogether(
    inputs: readonly Input[],
    options: AdmitOptions = {},
  ): Promise<Verdict<{ inputs: readonly unknown[] }>> {
    checkOptions('admit()', options, ADMIT_KINDS);
    for (const input of inputs) if (typeof input !== 'string') checkChat(input);
    const { signal = this.#options.signal, emit, context } = options;
    const begin = (followUp?: boolean): Inspection =>
      this.#inspection({ stage: 'input', followUp }, { signal, emit, context });
    return drive(this.#admission.admit(begin, inputs, options), this.#policy().limits, signal);
  }

  /** @internal All that an agent is about to send, as one request. */
  admitTurn(turn: Turn, system: string): Promise<Verdict<CleanedTurn>> {
    if (system) this.#recollection.setSystem([system], this.vault);
    const inspection = this.#inspection({ stage: 'input' }, undefined);
    const { message, context, compose } = turn;
    const unchanged = {
      history: turn.history.map(({ content }) => content),
      message,
      augmented: compose(message, context),
    };
    return this.#absorb(
      inspection,
      inspection.run(() => addTurn(inspection, turn), unchanged),
    );
  }

  /** Cleans retrieved text before it goes into a prompt. */
  async context(text: string, options?: StepOptions): Promise<Verdict> {
    const inspection = this.#inspection({ stage: 'context' }, options);
    return this.#absorb(inspection, inspectText(inspection, text));
  }

  /** Restores the arguments of the model's call, then judges it. Run the tool only on `allow`, with the `args` given back. */
  async toolCall<Args>(call: ToolCall<Args>, options?: StepOptions): Promise<ToolDecision<Args>> {
    checkToolName(call?.name);
    const inspection = this.#inspection(
      { stage: 'tool_arguments', toolName: call.name, followUp: !call.incoming },
      options,
    );
    return decideCall(inspection, call, this.#mayFill, options?.approve ?? this.#options.approve);
  }

  /** Cleans what a tool gave, of any shape, before the model reads it. */
  async toolResult<Value>(
    outcome: { id?: string; name: string; result: Value },
    options?: StepOptions,
  ): Promise<Verdict<{ value: Value }>> {
    checkToolName(outcome?.name);
    const inspection = this.#inspection({ stage: 'tool_output', toolName: outcome.name }, options);
    return this.#absorb(
      inspection,
      inspectValue(inspection, outcome.result, inspection.passage({ callId: outcome.id })),
    );
  }

  /** Checks what the model wrote, and restores it. `masked` is the same with its placeholders, and is fit for a log. */
  reply(text: string, options?: StepOptions): Promise<Verdict<Checked>>;
  reply<Value extends object>(value: Value, options?: StepOptions): Promise<Verdict<{ value: Value; masked: Value }>>;
  async reply(written: unknown, options?: StepOptions): Promise<Verdict<object>> {
    if (typeof written !== 'object' || written === null) checkText(written);
    const inspection = this.#inspection({ stage: 'output' }, options);
    const verdict = await this.#drive(inspection, inspectValue(inspection, written));
    if (!verdict.allowed) return verdict;
    const { value: masked, ...rest } = verdict;
    const restore = (text: string): string => new Restorer(this.vault.open(), { mayFill: this.#mayFill }).end(text);
    const value = this.vault.size > 0 ? mapStrings(masked, { value: restore, key: restore }, HIGHEST_LIMITS) : masked;
    const checked = typeof masked === 'string' ? this.#noteReply({ masked, text: value as string }) : { masked, value };
    return { ...rest, ...checked };
  }

  /** `reply` for a stream of strings. A block errors the stream. */
  filter(options?: StepOptions): TransformStream<string, string> {
    return filterStream(this.replyStream(options), options?.signal ?? this.#options.signal);
  }

  /** @internal */
  replyStream(options?: StepOptions): ReplyStream {
    const context = this.#context({ stage: 'output' }, options);
    return new ReplyStream(this.#policy(), context, { mayFill: this.#mayFill }, (whole) => this.#noteReply(whole));
  }

  /** All that it remembers, as one encrypted string for `guards.resume()`. */
  async save(options: { secret: string }): Promise<string> {
    checkOptions('save()', options, { secret: 'a string' });
    return saveExchange(this, this.#recollection, options.secret);
  }

  readonly #mayFill: MayFill = (held, host) => {
    if (host === undefined || held.hosts?.includes(host)) return true;
    // The host may itself be masked.
    const realHost = this.vault.open().get(`<${host.toUpperCase()}>`)?.value ?? host;
    return LOOPBACK.test(realHost) || this.#recollection.names(realHost);
  };

  #noteReply(reply: Checked): Checked {
    const { masked, text } = reply;
    this.#recollection.noteReply(text);
    if (masked === text) return reply;
    this.#recollection.noteReply(masked);
    this.vault.open().noteWritten(fingerprint([masked]));
    return reply;
  }

  #context(about: ScanContext, step: StepOptions = {}): ScanContext {
    checkOptions('exchange step', step, STEP_KINDS);
    const { callerId, tenant, requestId, vault } = this;
    const whole = this.#options;
    const emit = step.emit ?? whole.emit ?? HookRegistry.fire;
    return {
      ...whole.context,
      ...step.context,
      ...(tenant !== undefined && { tenant }),
      callerId,
      requestId,
      vault,
      exchange: this.#recollection.view,
      signal: step.signal ?? whole.signal,
      emit: (event, data) => emit(event, { run_id: requestId, ...data }),
      ...about,
    };
  }

  #inspection(about: ScanContext, step: StepOptions | undefined): Inspection {
    return new Inspection(this.#policy(), this.#context(about, step), { inherited: this.#inherited });
  }

  #drive<Result>({ policy, context }: Inspection, steps: Steps<Result>): Promise<Result> {
    return drive(steps, policy.limits, context.signal);
  }

  async #absorb<Cleaned>(inspection: Inspection, steps: Steps<Verdict<Cleaned>>): Promise<Verdict<Cleaned>> {
    const verdict = await this.#drive(inspection, steps);
    if (verdict.allowed) this.#recollection.absorb(inspection);
    return verdict;
  }
}
