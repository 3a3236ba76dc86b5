import type { Exchange, Finding, GuardChain, ScanContext, StepOptions, Verdict } from '@phpclaw/core';
import { isSame } from './is-same.js';
import type { Settings } from './options.js';

export type Emit = NonNullable<ScanContext['emit']>;

/** `value` is the very value that was given, when nothing needed cleaning. */
export type Cleaned<Value> = { value: Value; findings: Finding[] } | { reason: string };

type Restored<Value> = { value: Value } | { reason: string };

const FROM_ELSEWHERE =
  'This holds a placeholder for a value that this server has not given since it was started. Read it from this server again, or pass it in a tool call.';

/** One caller's dealings with one server. */
export class Conversation {
  /** For each step of the exchange. */
  readonly step: StepOptions & { emit: Emit };

  constructor(
    readonly chain: GuardChain,
    readonly exchange: Exchange,
    private readonly settings: Settings,
  ) {
    const { emit } = settings.source;
    this.step = {
      context: settings.context,
      emit: (event, data) =>
        emit(event, event === 'guard.blocked' ? { ...data, message: data.reason, source: 'mcp' } : data),
    };
  }

  /** For a call to the chain, of which the exchange is to remember nothing but masked values. */
  get context(): ScanContext {
    const { callerId, tenant, requestId, vault } = this.exchange;
    return { ...this.settings.context, callerId, tenant, requestId, vault, emit: this.step.emit };
  }

  /** Cleans what the server sent. With a `source`, it counts as untrusted text that the model has read from there. */
  async clean<Value>(value: Value, source: string | undefined, callId?: string): Promise<Cleaned<Value>> {
    const verdict = await (source === undefined
      ? this.#inspect(value)
      : this.exchange.toolResult({ id: callId, name: source, result: value }, this.step));
    if (!verdict.allowed) return { reason: verdict.reason };
    if (isSame(value, verdict.value)) return { value, findings: verdict.findings };
    this.settings.ownValues?.note(value, verdict.value);
    return { value: verdict.value, findings: verdict.findings };
  }

  /** This is no step of the exchange, so its store is not kept up unless we do it. */
  async #inspect<Value>(value: Value): Promise<Verdict<{ value: Value }>> {
    await this.exchange.sync();
    const verdict = await this.chain.inspectValue(value, { ...this.context, stage: 'tool_output' });
    await this.exchange.sync();
    return verdict;
  }

  /** Restores what no guard judges, such as the address of a resource. */
  async fillIn<Value>(value: Value): Promise<Restored<Value>> {
    if (await this.#holdsOthersValues(value)) return { reason: FROM_ELSEWHERE };
    const restored = this.exchange.vault.restore(value);
    return { value: isSame(value, restored) ? value : restored };
  }

  async #holdsOthersValues(value: unknown): Promise<boolean> {
    const { ownValues } = this.settings;
    if (!ownValues) return false;
    await this.exchange.sync();
    return ownValues.holdsOthers(value, this.exchange.vault);
  }

  /** Checks and restores what a model wrote for the server, other than a tool call. */
  async restore<Value extends object>(value: Value): Promise<Restored<Value>> {
    if (await this.#holdsOthersValues(value)) return { reason: FROM_ELSEWHERE };
    const verdict = await this.exchange.reply(value, this.step);
    if (!verdict.allowed) return { reason: verdict.reason };
    return { value: isSame(value, verdict.value) ? value : verdict.value };
  }

  /** Reports an objection of the adapter's own, as a guard's would be. Says whether it is enforced. */
  objects(toolName: string, rule: string, reason: string): boolean {
    const { callerId, tenant, requestId } = this.exchange;
    const about = {
      time: new Date().toISOString(),
      caller_id: callerId,
      tenant,
      request_id: requestId,
      run_id: requestId,
    };
    const decision = { ...about, tool_name: toolName, stage: 'tool_arguments', guard_key: 'mcp', rule, findings: [] };
    const isEnforced = this.chain.mode === 'enforce';
    if (isEnforced) this.step.emit('guard.blocked', { ...decision, reason, code: 'tool_denied' });
    else this.step.emit('guard.monitored', { ...decision, would: 'block' });
    return isEnforced;
  }
}
