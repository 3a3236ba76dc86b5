import { catalogueNamed } from '@phpclaw/core/node';
import { ConfigError, createGuards, type GuardChain, type GuardsConfig } from 'phpclaw';

const PRESETS = ['recommended', 'original', 'coding', 'thorough'];
const WITH_THRESHOLD = ['prompt_attack', 'neural_attack'];

let runnable: Promise<string[]> | undefined;

const configOf = (preset: string): Promise<GuardsConfig> => catalogueNamed({ preset } as GuardsConfig);

function noneIfMissing(error: unknown): string[] {
  if (error instanceof ConfigError) return [];
  throw error;
}

/** `thorough` needs a package that the console may not have beside it. */
export const runnablePresets = (): Promise<string[]> =>
  (runnable ??= Promise.all(PRESETS.map((name) => configOf(name).then(() => [name], noneIfMissing))).then((all) =>
    all.flat(),
  ));

export async function chainOf(preset: string, threshold?: number): Promise<GuardChain> {
  const config = await configOf(preset);
  const chain = createGuards(config);
  if (threshold === undefined) return chain;
  const scoring = WITH_THRESHOLD.filter((key) => chain.keys().includes(key));
  if (scoring.length === 0)
    throw new ConfigError(`The preset ${preset} has no guard with a threshold. Leave that empty.`);
  return createGuards({
    ...config,
    guards: Object.fromEntries(scoring.map((key) => [key, { options: { threshold } }])),
  });
}
