import type { GuardsConfig } from '../chain/create-guards.js';
import { PRESETS, readPresetName, type GuardSettings } from '../chain/presets.js';
import { isRecord } from '../support/check-options.js';

/** What the commands start from when nobody names a preset. */
export const USUAL_PRESET = 'recommended';

function presetGuards({ preset }: GuardsConfig): Readonly<Record<string, GuardSettings>> {
  return PRESETS[readPresetName(preset)];
}

/** What the configuration itself says of a guard. */
export function givenSettings({ guards }: GuardsConfig, key: string): GuardSettings {
  const given = guards?.[key];
  return isRecord(given) ? given : {};
}

/** The guards that a configuration runs, each with the stages that it or its preset sets. */
export function enabledGuards(config: GuardsConfig): Map<string, GuardSettings['stages']> {
  const enabled = new Map(Object.entries(presetGuards(config)).map(([key, { stages }]) => [key, stages]));
  for (const [key, given] of Object.entries(config.guards ?? {})) {
    if (given === false) enabled.delete(key);
    else enabled.set(key, { ...enabled.get(key), ...givenSettings(config, key).stages });
  }
  return enabled;
}

/** The keys that must be in the catalogue: those that run, and those that a tool is exempted from. */
export function namedKeys(config: GuardsConfig): string[] {
  const { tools } = givenSettings(config, 'tool_policy').options ?? {};
  const exempted = Object.values(isRecord(tools) ? tools : {}).flatMap((rules) =>
    isRecord(rules) && isRecord(rules.guards) ? Object.keys(rules.guards) : [],
  );
  return [...new Set([...enabledGuards(config).keys(), ...exempted])];
}
