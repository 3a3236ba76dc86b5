import type { Exchange } from '../exchange/exchange.js';
import type { Emit } from '../hooks/emitter.js';

export type ModelName = { provider: string; model: string };

export type TokenCounts = { input?: number; output?: number; cacheRead?: number; cacheWrite?: number };

/** A call as the model wrote it, with its placeholders. */
export type IssuedCall = { id: string | undefined; name: string; input: unknown };

const millisecondsBetween = (start: number, end: number): number => Math.round(end - start);

/** Fires the events of one run of somebody else's tool loop, of which an adapter sees only the calls to the model. */
export class ModelRun {
  /** How often in a row the provider has failed. */
  failures = 0;
  #emit: Emit = () => {};
  #model: ModelName = { provider: '', model: '' };
  #message = '';
  #text = '';
  #isOpen = false;
  #iteration = 0;
  #startedAt = 0;
  #askedAt = 0;
  #answeredAt = 0;
  #awaited: readonly IssuedCall[] = [];
  readonly #toolsCalled: string[] = [];
  readonly #cache = { cache_read_tokens: 0, cache_write_tokens: 0 };

  constructor(public exchange: Exchange) {}

  /** Begins a step, and the run if it is the first. `message` is the user's, masked. */
  proceed(emit: Emit, model: ModelName, message: string | undefined): void {
    [this.#emit, this.#model] = [emit, model];
    if (this.#isOpen) return;
    [this.#isOpen, this.#startedAt] = [true, performance.now()];
    this.#message = message ?? this.#message;
    emit('agent.before', { message: this.#message });
  }

  /** Tools run out of sight, so their events fire once their cleaned results have come back. */
  received(results: ReadonlyMap<string, unknown[]>, failedIds: readonly string[]): void {
    for (const call of this.#awaited) {
      const values = results.get(call.id!);
      if (!values) continue;
      const result = values.length === 1 ? values[0] : values;
      this.#toolsCalled.push(call.name);
      if (failedIds.includes(call.id!)) {
        this.toolFailed(call, typeof result === 'string' ? result : JSON.stringify(result));
        continue;
      }
      const duration_ms = millisecondsBetween(this.#answeredAt, performance.now());
      this.#emitStep('tool.after', { ...this.#announce(call), tool_result: result, duration_ms });
    }
    this.#awaited = [];
  }

  toolFailed(call: IssuedCall, error: string): void {
    this.#emitStep('tool.error', { ...this.#announce(call), error });
  }

  asked(history_len: number, tool_count: number): void {
    this.#iteration++;
    this.#askedAt = performance.now();
    this.#emitStep('provider.request', { ...this.#model, history_len, tool_count });
  }

  answered(text: string, hasCalls: boolean, tokens: TokenCounts): void {
    [this.#text, this.#answeredAt, this.failures] = [text, performance.now(), 0];
    const cache = { cache_read_tokens: tokens.cacheRead ?? 0, cache_write_tokens: tokens.cacheWrite ?? 0 };
    this.#cache.cache_read_tokens += cache.cache_read_tokens;
    this.#cache.cache_write_tokens += cache.cache_write_tokens;
    this.#emitStep('provider.response', {
      ...this.#model,
      type: hasCalls ? 'tool_use' : 'text',
      input_tokens: tokens.input ?? 0,
      output_tokens: tokens.output ?? 0,
      ...cache,
      duration_ms: millisecondsBetween(this.#askedAt, this.#answeredAt),
    });
    if (cache.cache_read_tokens > 0) this.#emitStep('provider.cache_hit', { ...this.#model, ...cache });
  }

  awaits(calls: readonly IssuedCall[]): void {
    this.#awaited = calls;
  }

  end(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#emit('agent.after', {
      message: this.#message,
      text: this.#text,
      ...this.#model,
      iterations: this.#iteration,
      duration_ms: millisecondsBetween(this.#startedAt, this.#answeredAt),
      tools_called: [...this.#toolsCalled],
      ...this.#cache,
    });
  }

  fail(cause: unknown, isProviders: boolean): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    const error = String((cause as Error | undefined)?.message ?? cause);
    if (isProviders) this.#emitStep('provider.error', { ...this.#model, error, iteration: this.#iteration });
    const name = cause instanceof Error ? cause.name : typeof cause;
    this.#emit('agent.error', { message: this.#message, error, class: name });
  }

  #announce({ name, input }: IssuedCall): { tool_name: string; tool_input: unknown; iteration: number } {
    const about = { tool_name: name, tool_input: input, iteration: this.#iteration };
    this.#emitStep('tool.before', about);
    return about;
  }

  readonly #emitStep: Emit = (event, data) =>
    this.#emit(event, { ...data, parent_run_id: `${this.exchange.requestId}_I${this.#iteration}` });
}
