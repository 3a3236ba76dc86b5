import { isDeepStrictEqual } from 'node:util';
import { catalogued } from '../catalogue/entries.js';
import { FIRST_PARTY } from '../catalogue/first-party.js';
import { createGuards, type GuardsConfig } from '../chain/create-guards.js';
import { MatchingGuard } from '../contract/matching-guard.js';
import type { Stage } from '../findings/finding.js';
import { isRecord } from '../support/check-options.js';
import { readLimits } from '../text/limits.js';
import { enabledGuards, givenSettings, USUAL_PRESET } from './named-guards.js';
import { tightenPolicy } from './tighten-policy.js';

/** `refused` has the path of each setting that was left out, such as `guards.secrets`. */
export type Tightened = { config: GuardsConfig; refused: string[] };

/** What a layer adds: guards that the base lacks. They must be catalogued before `tighten` is called. */
export function addedGuards(base: GuardsConfig, { guards = {} }: GuardsConfig): Record<string, true> {
  const enabled = enabledGuards(base);
  const added = Object.entries(guards).filter(
    ([key, given]) => FIRST_PARTY.has(key) && !enabled.has(key) && (given === true || isRecord(given)),
  );
  return Object.fromEntries(added.map(([key]) => [key, true]));
}

/** A guard with a `scan` of its own may let through what it would have cleaned. */
const blocksAllItFinds = (key: string): boolean =>
  (catalogued().get(key)?.class.prototype as { scan?: unknown } | undefined)?.scan ===
  Reflect.get(MatchingGuard.prototype, 'scan');

/** Takes settings one at a time. Each is refused unless it is known to stop all that was stopped without it. */
class Tightening implements Tightened {
  readonly refused: string[] = [];

  constructor(public config: GuardsConfig) {}

  take(field: string, value: unknown): void {
    if (field === 'guards' && isRecord(value)) {
      for (const [key, given] of Object.entries(value)) this.#takeGuard(key, given);
    } else if (field === 'limits' && isRecord(value)) {
      for (const [name, limit] of Object.entries(value)) this.#takeLimit(name, limit);
    } else if (field === 'mode' && value === 'enforce') {
      this.config = { ...this.config, mode: value };
    } else if (!isDeepStrictEqual(value, Reflect.get({ preset: USUAL_PRESET, ...this.config }, field))) {
      this.refused.push(field);
    }
  }

  #takeLimit(name: string, limit: unknown): void {
    const { limits } = this.config;
    const isLower =
      (name === 'maxChars' || name === 'maxDepth') && typeof limit === 'number' && limit <= readLimits(limits)[name];
    if (isLower) this.config = { ...this.config, limits: { ...limits, [name]: limit } };
    else if (limit !== Reflect.get(limits ?? {}, name)) this.refused.push(`limits.${name}`);
  }

  #takeGuard(key: string, given: unknown): void {
    const isEnabled = enabledGuards(this.config).has(key);
    if (given === isEnabled) return;
    if (!isEnabled || !isRecord(given)) return void this.refused.push(`guards.${key}`);
    for (const [field, value] of Object.entries(given)) {
      if (field === 'stages' && isRecord(value)) {
        for (const [stage, action] of Object.entries(value)) this.#takeAction(key, stage as Stage, action);
      } else if (field === 'options' && isRecord(value)) {
        this.#takeOptions(key, value);
      } else if (field === 'mode' && value === 'enforce') {
        this.#set(key, { mode: value });
      } else if (!isDeepStrictEqual(value, Reflect.get(givenSettings(this.config, key), field))) {
        this.refused.push(`guards.${key}.${field}`);
      }
    }
  }

  /** Only `block` is taken: cleaning changes what a tool is given, and what other guards are shown. */
  #takeAction(key: string, stage: Stage, action: unknown): void {
    const stages = enabledGuards(this.config).get(key);
    if (action === stages?.[stage]) return;
    const enforces = (at: Stage): boolean =>
      stages?.[at] !== 'monitor' && createGuards(this.config).keys(at).includes(key);
    if (action === 'block' && (blocksAllItFinds(key) || !enforces(stage)))
      this.#set(key, { stages: { ...givenSettings(this.config, key).stages, [stage]: action } });
    else this.refused.push(`guards.${key}.stages.${stage}`);
  }

  #takeOptions(key: string, wanted: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(wanted)) {
      const { options = {} } = givenSettings(this.config, key);
      if (isDeepStrictEqual(value, options[name])) continue;
      const { taken, refused } = key === 'tool_policy' ? tightenPolicy(options, name, value) : { refused: [name] };
      if (taken) this.#set(key, { options: { ...options, ...taken } });
      for (const path of refused) this.refused.push(`guards.${key}.options.${path}`);
    }
  }

  #set(key: string, settings: object): void {
    const guards = { ...this.config.guards, [key]: { ...givenSettings(this.config, key), ...settings } };
    this.config = { ...this.config, guards };
  }
}

/** Lays over a configuration those settings of a less trusted one that can only make it stricter. */
export function tighten(base: GuardsConfig, layer: GuardsConfig): Tightened {
  const tightening = new Tightening({ ...base, guards: { ...base.guards, ...addedGuards(base, layer) } });
  for (const [field, value] of Object.entries(layer)) tightening.take(field, value);
  return { config: tightening.config, refused: tightening.refused };
}
