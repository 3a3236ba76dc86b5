import { entryOfClass, keyFromClassName } from '../catalogue/entries.js';
import { checkName } from '../support/check-name.js';
import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import type { Guard } from '../contract/contract.js';
import { ACTIONS, STAGES, type Action, type Stage, type Stages } from '../findings/finding.js';
import { FIRST_PARTY } from '../catalogue/first-party.js';

const DEFAULT_PRIORITY = 10;

type Trait = 'finds' | 'findsLater' | 'tidies' | 'runsOnce' | 'rawInput' | 'cleanedOnly' | 'findsAttacks';

/** A guard as a chain holds it. */
export type Entry = {
  readonly guard: Guard;
  /** What makes two guards the same: their class, or the object itself when it has none. */
  readonly identity: unknown;
  readonly key: string;
  readonly className: string | undefined;
  readonly priority: number;
  /** What was asked for, which a replacement inherits. */
  readonly configured: Stages;
  readonly actions: Readonly<Record<Stage, Action | false>>;
  /** It judges an agent's message together with memory and skills, and not each of them apart. */
  readonly readsAugmented: boolean;
  readonly checksModelCalls: boolean;
  /** The guard's traits, read once: guards differ in shape, which makes their properties slow to read. */
  readonly traits: Readonly<Record<Trait, boolean>>;
};

/** What a preset decides for every guard of its chain, those registered later included. */
export type Habits = {
  /** The stage whose action applies to `context` when that is not configured. */
  readonly contextFollows: 'input' | 'tool_output';
  /** Whether `tool_arguments` covers the calls that the model makes, and not only incoming ones. */
  readonly checksModelCalls: boolean;
};

export function checkGuard(guard: Guard): void {
  if (typeof guard === 'function') throw new ConfigError('Pass a guard instance (new MyGuard()), not its class.');
  if (typeof guard?.scan !== 'function') throw new ConfigError('A guard must be an object with a scan() method.');
}

export function identityOf(guard: Guard): unknown {
  return guard.constructor && guard.constructor !== Object ? guard.constructor : guard;
}

function checkStages(key: string, stages: unknown): Stages {
  if (!isRecord(stages)) throw new ConfigError(`The stages of "${key}" must be an object such as { input: 'block' }.`);
  const given = Object.entries(stages).filter(([, action]) => action !== undefined);
  for (const [stage, action] of given) {
    checkName('stage', stage, STAGES);
    if (action !== false) checkName('action', action, ACTIONS, `Valid: ${ACTIONS.join(', ')} or false.`);
  }
  return Object.fromEntries(given);
}

export function createEntry(guard: Guard, asked: number | undefined, configured: Stages, habits: Habits): Entry {
  const identity = identityOf(guard);
  const listed = entryOfClass(identity);
  const className = listed?.className ?? ((identity !== guard && guard.constructor.name) || undefined);
  const key = listed?.key ?? (className ? keyFromClassName(className) : 'custom');
  const priority = asked ?? (listed && FIRST_PARTY.has(key) ? listed.priority : DEFAULT_PRIORITY);
  if (!Number.isFinite(priority)) throw new ConfigError(`The priority of "${key}" must be a number.`);

  const defaults = guard.stages ?? { input: 'block', tool_arguments: !guard.promptOnly && 'block' };
  const stages = { ...checkStages(key, defaults), ...checkStages(key, configured) };
  const contextIsSet = stages.context !== undefined;
  stages.context ??= !guard.rawInput && !guard.oncePerRequest && stages[habits.contextFollows];
  const actions = Object.fromEntries(STAGES.map((stage) => [stage, stages[stage] ?? false])) as Entry['actions'];

  const traits = {
    finds: typeof guard.find === 'function' || typeof guard.findAsync === 'function',
    findsLater: guard.findAsync !== undefined,
    tidies: guard.tidy !== undefined,
    runsOnce: Boolean(guard.oncePerRequest),
    rawInput: Boolean(guard.rawInput),
    cleanedOnly: Boolean(guard.cleanedOnly),
    findsAttacks: Boolean(guard.findsAttacks),
  };
  const cleaning = STAGES.find((stage) => actions[stage] === 'redact' || actions[stage] === 'mask');
  if (cleaning && (!traits.finds || traits.cleanedOnly)) {
    const cause = traits.finds ? 'it is shown only cleaned text' : 'it has no find() method';
    throw new ConfigError(
      `The guard "${key}" cannot ${actions[cleaning]} at "${cleaning}": ${cause}. Use "block" or "monitor".`,
    );
  }
  const judgesInput = actions.input === 'block' || actions.input === 'monitor';
  const contextAgrees = actions.context === actions.input || (!actions.context && !contextIsSet);
  const readsAugmented = judgesInput && contextAgrees && !guard.rawInput;
  const asksForCalls =
    (configured.tool_arguments ?? guard.stages?.tool_arguments) !== undefined || guard.judgeCall !== undefined;
  // A guard that counts requests must not count the model's calls too, unless it was told to.
  const checksModelCalls = asksForCalls || (habits.checksModelCalls && !traits.runsOnce);
  return { guard, traits, identity, key, className, priority, configured, actions, readsAugmented, checksModelCalls };
}
