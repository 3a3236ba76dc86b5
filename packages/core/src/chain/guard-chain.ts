import { checkContext } from '../contract/check-context.js';
import { drive, driveSync } from '../engine/drive.js';
import { checkGuard, createEntry, identityOf, type Entry, type Habits } from '../engine/entry.js';
import { inspectText, scanText } from '../engine/inspect-text.js';
import { inspectValue } from '../engine/inspect-value.js';
import { Inspection } from '../engine/inspection.js';
import { readLimits, type Limits } from '../text/limits.js';
import { inOrder } from '../engine/order.js';
import { POLICY, type Policy } from '../engine/policy.js';
import type { Verdict } from '../engine/verdict.js';
import { inspectMessages, type ChatContext } from '../exchange/inspect-messages.js';
import { checkOptions } from '../support/check-options.js';
import type { Guard, GuardClass, ScanContext } from '../contract/contract.js';
import type { Stage, Stages } from '../findings/finding.js';
import { SPECIFIED_HABITS } from './presets.js';
import { warn } from '../support/shared.js';
import { filterStream } from '../engine/filter-stream.js';

export type ChainOptions = {
  /** `monitor` reports everything, and blocks and changes nothing. */
  mode?: 'enforce' | 'monitor';
  limits?: Partial<Limits>;
};

export type RegisterOptions = {
  /** Swaps out a guard of the same class, and keeps its stages. Without it, the newcomer is skipped with a warning. */
  replace?: boolean;
  stages?: Stages;
};

/**
 * Guards in priority order. Make one per tenant, route or agent, usually with `createGuards`.
 * @example const verdict = await new GuardChain().register(new InjectionGuard()).inspect(text);
 */
export class GuardChain {
  // Replaced whole on every change, so that a scan in flight keeps the guards it began with.
  #own: Policy;
  #parent: GuardChain | undefined;
  #leftOut: string | undefined;
  #merged: { inherited: Policy; policy: Policy } | undefined;

  constructor(options?: ChainOptions);
  /** @internal */
  constructor(options: ChainOptions, habits: Habits);
  constructor(options: ChainOptions = {}, habits: Habits = SPECIFIED_HABITS) {
    checkOptions('GuardChain', options, { mode: ['enforce', 'monitor'], limits: 'an object' });
    this.#own = { entries: [], monitor: options.mode === 'monitor', limits: readLimits(options.limits), habits };
  }

  /** @internal */
  get [POLICY](): Policy {
    return this.#policy;
  }

  get #policy(): Policy {
    if (!this.#parent) return this.#own;
    const inherited = this.#parent.#policy;
    if (this.#merged?.inherited !== inherited) {
      const kept = inherited.entries.filter(({ key }) => key !== this.#leftOut);
      const own = this.#own.entries.filter((entry) => !kept.some(({ identity }) => identity === entry.identity));
      this.#merged = { inherited, policy: { ...inherited, entries: inOrder([...kept, ...own]) } };
    }
    return this.#merged.policy;
  }

  /**
   * A chain that runs this one's guards, later ones too, and those registered on it alone. Where both have a guard of
   * one class, this chain's stands.
   */
  fork(): GuardChain;
  /** @internal */
  fork(leftOutKey: string): GuardChain;
  fork(leftOutKey?: string): GuardChain {
    const fork = new GuardChain();
    fork.#leftOut = leftOutKey;
    fork.#own = { ...this.#own, entries: [] };
    fork.#parent = this;
    return fork;
  }

  /** Adds a guard. Lower priorities run first (10 by default; a first-party guard has its own), equal ones as added. */
  register(guard: Guard, priority?: number, options: RegisterOptions = {}): this {
    checkGuard(guard);
    checkOptions('register()', options, { replace: 'true or false', stages: 'an object' });
    const { entries, habits } = this.#own;
    const twin = entries.find(({ identity }) => identity === identityOf(guard));
    if (twin && !options.replace) {
      warn(
        `${twin.className ?? 'This guard'} is already registered and was skipped. Pass { replace: true } to swap it.`,
      );
      return this;
    }
    const configured = { ...twin?.configured, ...options.stages };
    const added = createEntry(guard, priority, configured, habits);
    this.#setEntries([...entries.filter((entry) => entry !== twin), added]);
    return this;
  }

  has(guardClass: GuardClass): boolean {
    return this.#policy.entries.some(({ identity }) => identity === guardClass);
  }

  /** The keys of the guards, in the order they run; with a stage, only of those that act there. */
  keys(stage?: Stage): string[] {
    return this.#policy.entries.filter(({ actions }) => !stage || actions[stage]).map(({ key }) => key);
  }

  /** Removes every guard. */
  reset(): void {
    this.#setEntries([]);
  }

  /** Rejects with a `GuardException` at the first block. Raw-input guards see `raw`, the others `augmented`. */
  scan(augmented: string, raw?: string, context?: ScanContext): Promise<void> {
    return drive(scanText(this.#policy, augmented, raw ?? augmented, context), this.#policy.limits, context?.signal);
  }

  /** Judges each string in the arguments alone, at any depth, and rejects at the first block. */
  async scanToolArguments(args: unknown, context?: ScanContext): Promise<void> {
    checkContext(context);
    const inspection = new Inspection(this.#policy, { ...context, stage: 'tool_arguments' }, false);
    const verdict = await drive(inspectValue(inspection, args), this.#policy.limits, context?.signal);
    if (!verdict.allowed) throw verdict.error;
  }

  /** Gives a verdict with the cleaned text. The stage is `input` unless the context names another. */
  inspect(text: string, context?: ScanContext): Promise<Verdict> {
    return drive(inspectText(this.#policy, text, context), this.#policy.limits, context?.signal);
  }

  /** `inspect` for chains whose guards are all synchronous. */
  inspectSync(text: string, context?: ScanContext): Verdict {
    return driveSync(inspectText(this.#policy, text, context));
  }

  /** Inspects every string at any depth, and gives a cleaned copy in `value`. */
  async inspectValue<Value>(value: Value, context?: ScanContext): Promise<Verdict<{ value: Value }>> {
    checkContext(context);
    return drive(inspectValue(new Inspection(this.#policy, context), value), this.#policy.limits, context?.signal);
  }

  /** Inspects a chat, and gives a cleaned copy in `messages`. Only the newest user turn can block; earlier ones are cleaned. */
  inspectMessages<Message>(
    messages: readonly Message[],
    context?: ChatContext,
  ): Promise<Verdict<{ messages: Message[] }>> {
    return drive(inspectMessages(this.#policy, messages, context), this.#policy.limits, context?.signal);
  }

  /**
   * Runs the `output` stage on a stream, then restores the placeholders of `context.vault`. A block errors the stream.
   * @example modelText.pipeThrough(guards.filter({ vault: verdict.vault }))
   */
  filter(context?: Omit<ScanContext, 'stage'>): TransformStream<string, string> {
    return filterStream(this.#policy, context);
  }

  #setEntries(entries: Entry[]): void {
    this.#own = { ...this.#own, entries: inOrder(entries) };
    this.#merged = undefined;
  }
}
