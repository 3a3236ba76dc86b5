import type { Exchange, Finding, GuardChain, ScanContext, StepOptions } from '@phpclaw/core';
import { isRecord } from './json-rpc.js';

export type Emit = NonNullable<ScanContext['emit']>;

/** `value` is the very value that was given, when nothing needed cleaning. */
export type Cleaned<Value> = { value: Value; findings: Finding[] } | { reason: string };

export function isSame(given: unknown, cleaned: unknown): boolean {
  if (Object.is(given, cleaned)) return true;
  if (Array.isArray(given) && Array.isArray(cleaned)) return given.every((item, at) => isSame(item, cleaned[at]));
  if (!isRecord(given) || !isRecord(cleaned)) return false;
  return Object.keys(given).every((key) => Object.hasOwn(cleaned, key) && isSame(given[key], cleaned[key]));
}

/** One caller's dealings with one server. */
export class Conversation {
  /** For each step of the exchange. */
  readonly step: StepOptions & { emit: Emit };

  constructor(
    readonly chain: GuardChain,
    readonly exchange: Exchange,
    emit: Emit,
  ) {
    this.step = {
      emit: (event, data) =>
        emit(event, event === 'guard.blocked' ? { ...data, message: data.reason, source: 'mcp' } : data),
    };
  }

  /** For a call to the chain, of which the exchange is to remember nothing but masked values. */
  get context(): ScanContext {
    const { callerId, tenant, requestId, vault } = this.exchange;
    return { callerId, tenant, requestId, vault, emit: this.step.emit };
  }

  /** Cleans what the server sent. With a `source`, it counts as untrusted text that the model has read from there. */
  async clean<Value>(value: Value, source: string | undefined, callId?: string): Promise<Cleaned<Value>> {
    const verdict = await (source === undefined
      ? this.chain.inspectValue(value, { ...this.context, stage: 'tool_output' })
      : this.exchange.toolResult({ id: callId, name: source, result: value }, this.step));
    if (!verdict.allowed) return { reason: verdict.reason };
    return { value: isSame(value, verdict.value) ? value : verdict.value, findings: verdict.findings };
  }

  /** Checks and restores what a model wrote for the server, other than a tool call. */
  async restore<Value extends object>(value: Value): Promise<{ value: Value } | { reason: string }> {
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
