import { catalogued, entryOfClass, requireEntry } from '../catalogue/entries.js';
import { checkGuard, identityOf } from '../engine/entry.js';
import { ANY } from '../engine/replies.js';
import { checkName } from '../support/check-name.js';
import { checkOptions, isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { warn } from '../support/shared.js';
import { LIMITS_KEY } from '../text/limits.js';
import type { Guard } from '../contract/contract.js';
import { FIRST_PARTY } from '../catalogue/first-party.js';
import { GuardChain, MODES, type ChainOptions } from './guard-chain.js';
import { PRESETS, readPresetName, type GuardSettings, type PresetName } from './presets.js';

const SETTINGS = ['stages', 'options', 'priority', 'mode'];
const SETTINGS_HINT = `Valid: ${SETTINGS.join(', ')}. The guard's own settings go inside "options".`;

/** Apart from `use` and `secret`, this is also the shape of `phpclaw.config.json`. */
export type GuardsConfig = ChainOptions & {
  /** `recommended` by default. `default` is read as `original`. */
  preset?: PresetName | 'default';
  /** By key: `true` adds a guard, `false` removes it, and an object adds and configures it. */
  guards?: Record<string, boolean | GuardSettings>;
  /** Instances. One of a class that the preset has takes that guard's place. */
  use?: readonly Guard[];
};

function mergeSettings(preset: PresetName, guards: GuardsConfig['guards'] = {}): Map<string, GuardSettings> {
  const merged = new Map<string, GuardSettings>(Object.entries(PRESETS[preset]));
  for (const [key, given] of Object.entries(guards)) {
    if (given === false) {
      // Switching off a first-party guard must not need its package.
      if (!FIRST_PARTY.has(key)) requireEntry(key);
      merged.delete(key);
      continue;
    }
    const settings = given === true ? {} : given;
    if (!isRecord(settings)) throw new ConfigError(`guards.${key} must be true, false or an object.`);
    for (const name of Object.keys(settings)) checkName(`guards.${key} option`, name, SETTINGS, SETTINGS_HINT);
    checkOptions(`guards.${key}`, settings, {
      stages: 'an object',
      options: 'an object',
      priority: 'a number',
      mode: MODES,
    });
    const base = merged.get(key);
    merged.set(key, {
      priority: settings.priority,
      mode: settings.mode,
      stages: { ...base?.stages, ...settings.stages },
      options: settings.options ? { ...base?.options, ...settings.options } : base?.options,
    });
  }
  return merged;
}

/** Settings that were written for `recommended` would leave the detector of `thorough` blocking as before. */
function warnOfWrongDetector({ preset, guards = {} }: GuardsConfig): void {
  const { prompt_attack: meant = true, neural_attack: acting } = guards;
  if (preset === 'thorough' && meant !== true && acting === undefined)
    warn(
      'The preset "thorough" detects attacks with neural_attack, which guards.prompt_attack does not change. Set guards.neural_attack.',
    );
}

/** Registers the guards of a preset, with the changes to it. */
export function addGuards(chain: GuardChain, preset: PresetName, { guards, use = [] }: GuardsConfig = {}): GuardChain {
  use.forEach(checkGuard);
  const unplaced = [...use];
  for (const [key, { priority, stages, options, mode }] of mergeSettings(preset, guards)) {
    const entry = requireEntry(key);
    const index = unplaced.findIndex((guard) => identityOf(guard) === entry.class);
    const instance = index < 0 ? undefined : unplaced.splice(index, 1)[0];
    const given = guards?.[key];
    if (instance && typeof given === 'object' && given.options) {
      throw new ConfigError(`"${key}" has both an instance in "use" and options. Pass the options to its constructor.`);
    }
    chain.register(instance ?? new entry.class(options as never), priority ?? entry.priority, { stages, mode });
  }
  for (const guard of unplaced) chain.register(guard, entryOfClass(identityOf(guard))?.priority);
  return chain;
}

/**
 * Builds a chain from a preset and your changes to it.
 * @example const guards = createGuards({ guards: { rate_limit: { options: { maxRequests: 30 } } } });
 */
export function createGuards(config: GuardsConfig = {}): GuardChain {
  checkOptions('configuration', config, {
    preset: 'any value',
    mode: 'any value',
    limits: 'an object',
    secret: 'any value',
    replies: 'an object',
    guards: 'an object',
    use: 'a list',
  });
  const { mode, limits, secret, replies = {} } = config;
  const preset = readPresetName(config.preset);
  const chain = new GuardChain({ mode, limits, secret, replies }, preset === 'original' || preset === 'none');
  addGuards(chain, preset, config);
  const keys = new Set([...chain.keys(), ...FIRST_PARTY.keys(), ...catalogued().keys(), LIMITS_KEY, 'cloud_scan', ANY]);
  for (const key of Object.keys(replies)) checkName('guard in "replies"', key, [...keys]);
  warnOfWrongDetector(config);
  return chain;
}
