import { entryOfClass, keyFromClassName } from '../catalogue/entries.js';
import { checkName } from '../support/check-name.js';
import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import type { Guard } from '../contract/contract.js';
import { ACTIONS, cleans, STAGES, type Action, type Stage, type Stages } from '../findings/finding.js';
import { FIRST_PARTY } from '../catalogue/first-party.js';

const DEFAULT_PRIORITY = 10;

type Trait =
  'finds' | 'findsLater' | 'tidies' | 'runsOnce' | 'rawInput' | 'cleanedOnly' | 'findsAttacks' | 'protects' | 'masks';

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
  /** It reports what its actions would do, and does none of it. */
  readonly monitors: boolean;
  readonly actions: Readonly<Record<Stage, Action | false>>;
  /** It judges an agent's message together with memory and skills, and not each of them apart. */
  readonly readsAugmented: boolean;
  readonly checksModelCalls: boolean;
  /** The guard's traits, read once: guards differ in shape, which makes their properties slow to read. */
  readonly traits: Readonly<Record<Trait, boolean>>;
};

/** How a guard is to be held. */
export type Placement = {
  priority: number | undefined;
  stages: Stages;
  monitors: boolean;
  /** As in the PHP original: `context` follows `input`, and `tool_arguments` covers incoming calls alone. */
  isOriginal: boolean;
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

function readActions(key: string, guard: Guard, { stages: configured, isOriginal }: Placement): Entry['actions'] {
  const defaults = guard.stages ?? { input: 'block', tool_arguments: !guard.promptOnly && 'block' };
  const stages = { ...checkStages(key, defaults), ...checkStages(key, configured) };
  stages.context ??= !guard.rawInput && !guard.oncePerRequest && stages[isOriginal ? 'input' : 'tool_output'];
  return Object.fromEntries(STAGES.map((stage) => [stage, stages[stage] ?? false])) as Entry['actions'];
}

function readTraits(guard: Guard, actions: Entry['actions'], monitors: boolean): Entry['traits'] {
  const finds = typeof guard.find === 'function' || typeof guard.findAsync === 'function';
  const hidesFromModel = [actions.input, actions.context, actions.tool_output].some(cleans);
  return {
    finds,
    findsLater: guard.findAsync !== undefined,
    tidies: guard.tidy !== undefined,
    runsOnce: Boolean(guard.oncePerRequest),
    rawInput: Boolean(guard.rawInput),
    cleanedOnly: Boolean(guard.cleanedOnly),
    findsAttacks: Boolean(guard.findsAttacks),
    protects: finds && (guard.protects !== undefined || (hidesFromModel && !guard.findsAttacks)),
    masks: !monitors && Object.values(actions).includes('mask'),
  };
}

function checkCleaning(key: string, actions: Entry['actions'], traits: Entry['traits']): void {
  const stage = STAGES.find((name) => cleans(actions[name]));
  if (!stage || (traits.finds && !traits.cleanedOnly)) return;
  const cause = traits.finds ? 'it is shown only cleaned text' : 'it has no find() method';
  throw new ConfigError(
    `The guard "${key}" cannot ${actions[stage]} at "${stage}": ${cause}. Use "block" or "monitor".`,
  );
}

export function createEntry(guard: Guard, placement: Placement): Entry {
  const { stages: configured, monitors, isOriginal } = placement;
  const identity = identityOf(guard);
  const listed = entryOfClass(identity);
  const className = listed?.className ?? ((identity !== guard && guard.constructor.name) || undefined);
  const key = listed?.key ?? (className ? keyFromClassName(className) : 'custom');
  const priority = placement.priority ?? (listed && FIRST_PARTY.has(key) ? listed.priority : DEFAULT_PRIORITY);
  if (!Number.isFinite(priority)) throw new ConfigError(`The priority of "${key}" must be a number.`);

  const actions = readActions(key, guard, placement);
  const traits = readTraits(guard, actions, monitors);
  checkCleaning(key, actions, traits);

  const isNamed = (stage: Stage): boolean => (configured[stage] ?? guard.stages?.[stage]) !== undefined;
  const judgesInput = actions.input === 'block' || actions.input === 'monitor';
  const contextAgrees = actions.context === actions.input || (!actions.context && !isNamed('context'));
  const readsAugmented = judgesInput && contextAgrees && !guard.rawInput;
  // A guard that counts requests must not count the model's calls too, unless it was told to.
  const checksModelCalls = isNamed('tool_arguments') || !!guard.judgeCall || (!isOriginal && !traits.runsOnce);
  const naming = { identity, key, className };
  return { guard, ...naming, priority, configured, monitors, actions, traits, readsAugmented, checksModelCalls };
}
