import { checkContext } from '../contract/check-context.js';
import type { Guard, GuardClass, ScanContext } from '../contract/contract.js';
import type { ToolDefinition } from '../contract/tool-call.js';
import type { AllowedPassages } from '../engine/allowed-passages.js';
import { drive, driveSync, type Steps } from '../engine/drive.js';
import { checkGuard, createEntry, identityOf, type Entry } from '../engine/entry.js';
import { filterStream } from '../engine/filter-stream.js';
import { inspectArguments } from '../engine/inspect-call.js';
import { inspectText, scanText } from '../engine/inspect-text.js';
import { inspectDefinition, inspectValue } from '../engine/inspect-value.js';
import { Inspection, type InspectionOptions } from '../engine/inspection.js';
import { createPolicy, type Policy } from '../engine/policy.js';
import { checkReplies, type Replies } from '../engine/replies.js';
import { ReplyStream } from '../engine/reply-stream.js';
import type { Verdict } from '../engine/verdict.js';
import { checkChat } from '../exchange/add-chat.js';
import { Exchange } from '../exchange/exchange.js';
import { inspectChat } from '../exchange/inspect-chat.js';
import { EXCHANGE_KINDS, type ExchangeOptions, type OpenOptions, type ResumeOptions } from '../exchange/options.js';
import { redeem, type Redeemed, type RedeemOptions } from '../exchange/redeem.js';
import { readSavedExchange } from '../exchange/saved-exchange.js';
import { StoreLink } from '../exchange/store-link.js';
import { checkStore, withDeadline } from '../exchange/store.js';
import type { Stage, Stages } from '../findings/finding.js';
import { checkOptions } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { checkSecrets, readSecrets, requireSecrets, type Secret, type Secrets } from '../support/secrets.js';
import { checkProtocol, PROTOCOL, PROTOCOL_VERSION, warn } from '../support/shared.js';
import { readLimits, type Limits } from '../text/limits.js';

export type ChatContext = Omit<ScanContext, 'stage'> & {
  /** `false` treats system messages as earlier turns. Use it for a chat that a client sent. */
  trustSystem?: boolean;
};

export const MODES = ['enforce', 'monitor'];
const JUDGES_ONLY = { judgesOnly: true };

export type ChainOptions = {
  /** `monitor` reports everything, and blocks and changes nothing. */
  mode?: 'enforce' | 'monitor';
  limits?: Partial<Limits>;
  /** Names placeholders and seals what is saved. By default `PHPCLAW_SECRET`, or else random for the process. */
  secret?: Secret;
  /** What a blocked customer is told. An adapter for a model answers with it, in place of an error. */
  replies?: Replies;
};

export function checkChain(chain: GuardChain, otherwise: string): GuardChain {
  if (typeof chain?.fork !== 'function') throw new ConfigError(otherwise);
  checkProtocol('The chain', chain);
  return chain;
}

export type RegisterOptions = {
  /** Swaps out a guard of the same class, and keeps its stages. Without it, the newcomer is skipped with a warning. */
  replace?: boolean;
  stages?: Stages;
  /** `monitor` makes this guard report what it would do, at all its stages, while the others go on enforcing. */
  mode?: 'enforce' | 'monitor';
};

/**
 * Guards in priority order. Make one per tenant, route or agent, usually with `createGuards`.
 * @example const verdict = await new GuardChain().register(new InjectionGuard()).inspect(text);
 */
export class GuardChain {
  // Replaced whole on every change, so that a scan in flight keeps the guards it began with.
  #own: Policy;
  readonly #isOriginal: boolean;
  #parent: GuardChain | undefined;
  #leavesOut: ((guard: Guard) => boolean) | undefined;
  /** The classes of which this chain's guard takes the place of its parent's. */
  readonly #replaced = new Set<unknown>();
  #merged: { inherited: Policy; policy: Policy } | undefined;

  constructor(options?: ChainOptions);
  /** @internal */
  constructor(options: ChainOptions, isOriginal: boolean);
  constructor(options: ChainOptions = {}, isOriginal = true) {
    checkOptions('GuardChain', options, {
      mode: MODES,
      limits: 'an object',
      secret: 'any value',
      replies: 'an object',
    });
    const { mode, limits, secret, replies } = options;
    this.#own = createPolicy(
      {
        monitor: mode === 'monitor',
        limits: readLimits(limits),
        secrets: readSecrets(secret),
        replies: checkReplies(replies),
      },
      [],
    );
    this.#isOriginal = isOriginal;
  }

  /** @internal */
  get [PROTOCOL](): number {
    return PROTOCOL_VERSION;
  }

  get mode(): 'enforce' | 'monitor' {
    return this.#policy.monitor ? 'monitor' : 'enforce';
  }

  /** @internal */
  get limits(): Limits {
    return this.#policy.limits;
  }

  /** @internal */
  get secrets(): Secrets | undefined {
    return this.#policy.secrets;
  }

  /** @internal */
  get allowedPassages(): AllowedPassages | undefined {
    return this.#policy.allowedPassages;
  }

  /** @internal Whether any guard puts placeholders into a text. */
  get masks(): boolean {
    const { entries, monitor } = this.#policy;
    return !monitor && entries.some(({ traits }) => traits.masks);
  }

  get #policy(): Policy {
    if (!this.#parent) return this.#own;
    const inherited = this.#parent.#policy;
    if (this.#merged?.inherited !== inherited) {
      const kept = inherited.entries.filter(
        ({ guard, identity }) => !this.#replaced.has(identity) && !this.#leavesOut?.(guard),
      );
      const own = this.#own.entries.filter((entry) => !kept.some(({ identity }) => identity === entry.identity));
      const { secrets, allowedPassages = inherited.allowedPassages } = this.#own;
      this.#merged = {
        inherited,
        policy: createPolicy({ ...inherited, secrets, allowedPassages }, [...kept, ...own]),
      };
    }
    return this.#merged.policy;
  }

  /**
   * A chain that runs this one's guards, later ones too, and those registered on it alone. Where both have a guard of
   * one class, this chain's stands, unless the other was registered with `replace`. `leavesOut` picks guards of this
   * chain that the fork does not run.
   */
  fork(leavesOut?: (guard: Guard) => boolean): GuardChain;
  /** @internal */
  fork(leavesOut?: (guard: Guard) => boolean, isOriginal?: boolean): GuardChain;
  fork(leavesOut?: (guard: Guard) => boolean, isOriginal = this.#isOriginal): GuardChain {
    const fork = new GuardChain({ secret: this.#own.secrets }, isOriginal);
    fork.#leavesOut = leavesOut;
    fork.#parent = this;
    return fork;
  }

  /** A fork whose guards pass over the passages that `allowedPassages` gives, and judge the rest. Masking is not affected. */
  allowing(allowedPassages: AllowedPassages): GuardChain {
    const fork = this.fork();
    fork.#own = { ...fork.#own, allowedPassages };
    return fork;
  }

  /** Adds a guard. Lower priorities run first (10 by default; a first-party guard has its own), equal ones as added. */
  register(guard: Guard, priority?: number, options: RegisterOptions = {}): this {
    checkGuard(guard);
    checkOptions('register()', options, { replace: 'true or false', stages: 'an object', mode: MODES });
    const { entries } = this.#own;
    const twin = entries.find(({ identity }) => identity === identityOf(guard));
    if (twin && !options.replace) {
      warn(
        `${twin.className ?? 'This guard'} is already registered and was skipped. Pass { replace: true } to swap it.`,
      );
      return this;
    }
    const swapped = options.replace
      ? this.#policy.entries.find(({ identity }) => identity === identityOf(guard))
      : undefined;
    const stages = { ...swapped?.configured, ...options.stages };
    const monitors = options.mode ? options.mode === 'monitor' : Boolean(swapped?.monitors);
    const added = createEntry(guard, { priority, stages, monitors, isOriginal: this.#isOriginal });
    if (options.replace) this.#replaced.add(added.identity);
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
    this.#replaced.clear();
    this.#setEntries([]);
  }

  /** Begins a request or a conversation. Prefer it to the methods below, which judge one text and remember nothing. */
  exchange(options: ExchangeOptions = {}): Exchange {
    return new Exchange(() => this.#policy, options);
  }

  /** Opens what `exchange.save()` gave. Rejects for a wrong secret, an edit, another caller or tenant, or age. */
  async resume(saved: string, options: ResumeOptions = {}): Promise<Exchange> {
    checkOptions('resume()', options, { ...EXCHANGE_KINDS, secret: 'any value', maxAgeSeconds: 'a positive number' });
    const { secret, maxAgeSeconds, ...given } = options;
    const secrets = requireSecrets(secret === undefined ? this.#policy.secrets : checkSecrets(secret), 'resume()');
    const { tenant, facts } = await readSavedExchange(saved, secrets, { ...given, maxAgeSeconds });
    const exchange = this.exchange({ ...given, tenant });
    exchange.internals().memory.add(facts);
    return exchange;
  }

  /**
   * The exchange that a store keeps under this id for this caller and tenant, or a new one. Any number of processes may
   * work on it at once.
   * @example const exchange = await guards.open(chatId, { store: new RedisStore(redis), callerId });
   */
  async open(id: string, options: OpenOptions): Promise<Exchange> {
    if (typeof id !== 'string' || id === '') throw new TypeError('open() needs the id of a conversation, as a string.');
    checkOptions('open()', options ?? {}, { ...EXCHANGE_KINDS, store: 'any value' });
    const { store, ...given } = options ?? {};
    const exchange = this.exchange(given);
    const own = exchange.internals();
    const identity = [given.tenant, given.callerId, id];
    const checked = withDeadline(checkStore(store, 'open()'), this.limits.timeoutMs);
    own.store = new StoreLink(checked, identity, requireSecrets(this.#policy.secrets, 'open()'), own.memory);
    await own.store.load();
    return exchange;
  }

  /**
   * Takes a person's answer to a call that was given a ticket. A ticket works once, for its caller, until it expires.
   * @example const { decision, name, args } = await guards.redeem(ticket, { approved: true, callerId, store });
   */
  redeem(ticket: string, options: RedeemOptions): Promise<Redeemed> {
    return redeem(ticket, options, this.#policy);
  }

  /** Rejects with a `GuardException` at the first block. Raw-input guards see `raw`, the others `augmented`. */
  async scan(augmented: string, raw?: string, context?: ScanContext): Promise<void> {
    return this.#drive(scanText(this.#inspection(context, JUDGES_ONLY), augmented, raw ?? augmented), context);
  }

  /** Judges each string in the arguments alone, at any depth, then the whole call, and rejects at the first block. */
  async scanToolArguments(args: unknown, context?: ScanContext): Promise<void> {
    checkContext(context);
    const inspection = this.#inspection({ ...context, stage: 'tool_arguments' }, JUDGES_ONLY);
    const verdict = await this.#drive(inspectArguments(inspection, args), context);
    if (!verdict.allowed) throw verdict.error;
  }

  /** Gives a verdict with the cleaned text. The stage is `input` unless the context names another. */
  async inspect(text: string, context?: ScanContext): Promise<Verdict> {
    return await this.#drive(inspectText(this.#inspection(context), text), context);
  }

  /** `inspect` for chains whose guards are all synchronous. */
  inspectSync(text: string, context?: ScanContext): Verdict {
    return driveSync(inspectText(this.#inspection(context), text));
  }

  /** Inspects every string at any depth, and gives a cleaned copy in `value`. */
  async inspectValue<Value>(value: Value, context?: ScanContext): Promise<Verdict<{ value: Value }>> {
    const inspect = context?.stage === 'tool_arguments' ? inspectArguments : inspectValue;
    return this.#drive(inspect(this.#inspection(context), value), context);
  }

  /** Inspects a chat, and gives a cleaned copy in `messages`. Only the newest user turn can block; earlier ones are cleaned. */
  async inspectMessages<Message>(
    messages: readonly Message[],
    context: ChatContext = {},
  ): Promise<Verdict<{ messages: Message[] }>> {
    checkContext(context);
    checkChat(messages);
    const { trustSystem = true, ...rest } = context;
    return this.#drive(
      inspectChat<Message>(this.#inspection({ ...rest, stage: 'input' }), messages, trustSystem),
      context,
    );
  }

  /** Judges a tool's name, description and schema. It is not allowed if a guard finds an attack in them. */
  async inspectTool(definition: ToolDefinition, context?: Omit<ScanContext, 'stage'>): Promise<Verdict<object>> {
    checkContext(context);
    if (typeof definition?.name !== 'string') throw new TypeError('A tool\'s definition needs a "name".');
    const about = { stage: 'tool_output', toolName: definition.name, toolDefinition: definition } as const;
    return this.#drive(inspectDefinition(this.#inspection({ ...context, ...about }), definition), context);
  }

  /**
   * Runs the `output` stage on a stream, then restores the placeholders of `context.vault`. A block errors the stream.
   * @example modelText.pipeThrough(guards.filter({ vault: verdict.vault }))
   */
  filter(context: Omit<ScanContext, 'stage'> = {}): TransformStream<string, string> {
    checkContext(context);
    if (((context as ScanContext).stage ?? 'output') !== 'output')
      throw new ConfigError('filter() runs the stage "output" only. Leave "stage" out, or use inspect().');
    return filterStream(new ReplyStream(this.#policy, context), context.signal);
  }

  #inspection(context: ScanContext | undefined, options?: InspectionOptions): Inspection {
    checkContext(context);
    return new Inspection(this.#policy, context, options);
  }

  #drive<Result>(steps: Steps<Result>, context: ScanContext | undefined): Promise<Result> {
    return drive(steps, this.#policy.limits, context?.signal);
  }

  #setEntries(entries: Entry[]): void {
    this.#own = createPolicy(this.#own, entries);
    this.#merged = undefined;
  }
}
