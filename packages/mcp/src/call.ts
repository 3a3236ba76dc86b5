import { Vault, type GuardChain, type ScanContext, type Verdict } from '@phpclaw/core';
import { isRecord } from './json-rpc.js';

function isSame(given: unknown, cleaned: unknown): boolean {
  if (Object.is(given, cleaned)) return true;
  if (Array.isArray(given) && Array.isArray(cleaned)) return given.every((item, at) => isSame(item, cleaned[at]));
  if (!isRecord(given) || !isRecord(cleaned)) return false;
  return Object.keys(given).every((key) => Object.hasOwn(cleaned, key) && isSame(given[key], cleaned[key]));
}

/** One tool call: its chain, and the vault that its arguments and results share. */
export class Call {
  readonly #context: ScanContext;

  constructor(
    readonly chain: GuardChain,
    about: Pick<ScanContext, 'toolName' | 'callerId'>,
    emit: NonNullable<ScanContext['emit']>,
  ) {
    this.#context = {
      ...about,
      vault: new Vault(),
      emit: (event, data) =>
        emit(event, event === 'guard.blocked' ? { ...data, message: data.reason, source: 'mcp' } : data),
    };
  }

  /** Gives back the very value it was given when nothing needed cleaning. */
  async inspect<Value>(value: Value, stage: 'tool_arguments' | 'tool_output'): Promise<Verdict<{ value: Value }>> {
    const followUp = stage === 'tool_output';
    const verdict = await this.chain.inspectValue(value, { ...this.#context, stage, followUp });
    return verdict.allowed && isSame(value, verdict.value) ? { ...verdict, value } : verdict;
  }
}
