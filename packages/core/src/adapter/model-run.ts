import { conceal } from '../engine/conceal.js';
import type { Exchange } from '../exchange/exchange.js';
import type { StepOptions } from '../exchange/options.js';
import type { Emit } from '../hooks/emitter.js';
import { messageOf } from '../support/message-of.js';
import { HIGHEST_LIMITS } from '../text/limits.js';
import { fieldAt, mapStrings, type Place } from '../text/map-strings.js';
import { enterLayer, leaveLayer } from './outer-layers.js';

export type ModelName = { provider: string; model: string };

export type TokenCounts = { input?: number; output?: number; cacheRead?: number; cacheWrite?: number };

/** A call as the model wrote it, with its placeholders. */
export type IssuedCall = { id: string | undefined; name: string; input: unknown };

export type ToolOutcome = { value: unknown } | { error: string };

/** How the run's latest call is made. */
export type RunSetting = {
  name: ModelName;
  emit: Emit;
  options: StepOptions;
  rejectsRefusals: boolean;
  /** The loop is the agent's, so the run also sees its iterations and its stream. */
  own?: { isStreaming: boolean };
};

/** The fields of events that quote the user, a tool or the model. */
const QUOTES = ['message', 'text', 'response', 'history', 'tool_input', 'tool_result', 'error', 'message_excerpt'];

export const millisecondsSince = (start: number): number => Math.round(performance.now() - start);

/** One run of a tool loop, from the user's message to the last reply: its exchange, its totals and its events. */
export class ModelRun {
  setting!: RunSetting;
  /** How often in a row the provider has failed. */
  failures = 0;
  iteration = 0;
  durationMs = 0;
  /** The user's message and the latest reply, both masked. */
  message = '';
  text = '';
  /** The calls that the application is running out of our sight. */
  awaited: readonly IssuedCall[] = [];
  readonly toolsCalled: string[] = [];
  readonly tokens: Required<TokenCounts> = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  #isOpen = false;
  /** From before the guards have read the message. */
  #startedAt = performance.now();
  #hasBegun = false;
  #askedAt = 0;
  #answeredAt = 0;

  constructor(public exchange: Exchange) {}

  /** Fires an event of the whole run. */
  readonly emit: Emit = (event, data) => {
    if (!this.#conceals) return this.setting.emit(event, data);
    const fields: Record<string, unknown> = { ...data };
    for (const name of QUOTES) if (name in fields) fields[name] = this.concealed(fields[name]);
    this.setting.emit(event as string, fields);
  };

  /** Fires an event of the current iteration. */
  readonly emitStep: Emit = (event, data) => {
    const parent = this.iteration > 0 && { parent_run_id: `${this.exchange.requestId}_I${this.iteration}` };
    this.emit(event, { ...data, ...parent });
  };

  /** A guard that only monitors leaves personal data and secrets in the text, but they must not reach a log. */
  concealed<Value>(value: Value): Value {
    if (!this.#conceals) return value;
    const { policy, memory } = this.exchange.internals();
    const starOut = (text: string, place: Place | undefined): string =>
      conceal(text, policy(), { field: fieldAt(place) }, memory.masks);
    const scalar = (written: string, place: Place | undefined): string | undefined =>
      starOut(written, place) === written ? undefined : '*'.repeat(written.length);
    return mapStrings(value, { value: starOut, key: starOut, scalar }, HIGHEST_LIMITS) as Value;
  }

  /** Begins the run, unless an earlier step has. */
  begin(message: string = this.message): void {
    if (this.#isOpen) return;
    if (this.#hasBegun) this.#startedAt = performance.now();
    [this.#isOpen, this.#hasBegun, this.message] = [true, true, message];
    this.emit('agent.before', { message });
    if (this.setting.own?.isStreaming) this.emit('stream.start', { message, ...this.setting.name });
  }

  asked(messages: readonly object[], tool_count: number): void {
    const { name, own } = this.setting;
    const { message } = this;
    const iteration = ++this.iteration;
    if (own) this.emitStep('agent.iteration', { iteration, message, ...name, history: structuredClone([...messages]) });
    [this.#askedAt, this.text] = [performance.now(), ''];
    enterLayer(this, this.exchange.vault.open());
    this.emitStep('provider.request', { ...name, history_len: messages.length, tool_count });
  }

  streamed(token: string): void {
    if (!this.setting.own || !token) return;
    // A token may be any part of a value.
    this.emitStep('provider.token', { token: this.#conceals ? '*'.repeat(token.length) : token, ...this.setting.name });
  }

  answered(hasCalls: boolean, tokens: TokenCounts): void {
    const { name } = this.setting;
    leaveLayer(this);
    [this.#answeredAt, this.durationMs, this.failures] = [performance.now(), millisecondsSince(this.#startedAt), 0];
    for (const kind of ['input', 'output', 'cacheRead', 'cacheWrite'] as const) this.tokens[kind] += tokens[kind] ?? 0;
    const cache = { cache_read_tokens: tokens.cacheRead ?? 0, cache_write_tokens: tokens.cacheWrite ?? 0 };
    this.emitStep('provider.response', {
      ...name,
      type: hasCalls ? 'tool_use' : 'text',
      input_tokens: tokens.input ?? 0,
      output_tokens: tokens.output ?? 0,
      ...cache,
      duration_ms: millisecondsSince(this.#askedAt),
    });
    if (cache.cache_read_tokens > 0) this.emitStep('provider.cache_hit', { ...name, ...cache });
  }

  /** Fires `tool.before`, and gives what fires the event that follows. */
  toolStarted({ name, input }: IssuedCall, startedAt = performance.now()): (outcome: ToolOutcome) => void {
    const about = { tool_name: name, tool_input: input, iteration: this.iteration };
    this.emitStep('tool.before', about);
    return (outcome) => {
      if ('error' in outcome) return this.emitStep('tool.error', { ...about, error: outcome.error });
      this.emitStep('tool.after', { ...about, tool_result: outcome.value, duration_ms: millisecondsSince(startedAt) });
    };
  }

  /** The events of the awaited calls fire once their cleaned results have come back. */
  received(results: ReadonlyMap<string, unknown[]>, failedIds: readonly string[]): void {
    for (const call of this.awaited) {
      const values = results.get(call.id!);
      if (!values) continue;
      const value = values.length === 1 ? values[0] : values;
      const error = failedIds.includes(call.id!) && (typeof value === 'string' ? value : JSON.stringify(value));
      this.toolsCalled.push(call.name);
      this.toolStarted(call, this.#answeredAt)(error === false ? { value } : { error });
    }
    this.awaited = [];
  }

  end(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    const { name, own } = this.setting;
    const about = { message: this.message, ...name, duration_ms: this.durationMs };
    if (own?.isStreaming) this.emit('stream.end', { ...about, chars: this.text.length });
    this.emit('agent.after', {
      ...about,
      text: this.text,
      iterations: this.iteration,
      tools_called: [...this.toolsCalled],
      cache_read_tokens: this.tokens.cacheRead,
      cache_write_tokens: this.tokens.cacheWrite,
    });
  }

  fail(cause: unknown, isProviders: boolean): void {
    leaveLayer(this);
    if (!this.#isOpen) return;
    this.#isOpen = false;
    const { name, own } = this.setting;
    const { message, iteration } = this;
    const error = messageOf(cause);
    const kind = cause instanceof Error ? cause.name : typeof cause;
    const isTooLong = own && kind === 'MaxIterationsException';
    if (isProviders) this.emitStep('provider.error', { ...name, error, iteration });
    if (isTooLong) this.emit('agent.max_iterations', { message, max_iterations: iteration, ...name });
    if (own?.isStreaming) this.emit('stream.abort', { ...name, error });
    if (!isTooLong) this.emit('agent.error', { message, error, class: kind });
  }

  get #conceals(): boolean {
    return this.exchange.internals().policy().monitorsData;
  }
}
