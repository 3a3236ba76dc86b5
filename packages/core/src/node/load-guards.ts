import { catalogued } from '../catalogue/entries.js';
import { FIRST_PARTY } from '../catalogue/first-party.js';
import { createGuards, type GuardsConfig } from '../chain/create-guards.js';
import type { GuardChain } from '../chain/guard-chain.js';
import { checkName } from '../support/check-name.js';
import { ConfigError } from '../support/config-error.js';
import { catalogueNamed } from './catalogue-named.js';
import { blaming, findConfigFile, PROJECT_FILE, readConfigFile, type ConfigFile } from './config-file.js';
import { askedPreset, checked, listSettings, tightenedBy, UNTRUSTED, type LoadedConfig } from './config-layers.js';
import { givenSettings, USUAL_PRESET } from './named-guards.js';
import { tighten } from './tighten.js';

type LoadOptions = {
  /** The file to read. Without it, `phpclaw.config.json` is read if there is one, but may name no plugin. */
  config?: string;
  /** In place of the one in `config`. A file that was only found may then only tighten it. */
  preset?: string;
  cwd?: string;
  /** Receives the configuration that the chain was built from. */
  onConfig?: (config: GuardsConfig) => void;
};

const TRUST_IT = `If you trust the file, name it: --config ${PROJECT_FILE}.`;

/** The options whose string is plain data. Any other may be a path or an address: code to run, or a place to send text. */
const PLAIN_STRINGS = new Set([
  'pii_detection.messageTemplate',
  'prompt_attack.model',
  'prompt_leak.system',
  'rate_limit.onStoreError',
  'tool_policy.provenance',
  'unicode.pastedMarks',
]);

function checkRunsNothing(config: GuardsConfig): void {
  if (config.secret !== undefined) throw new ConfigError(`A file that is only found cannot set "secret". ${TRUST_IT}`);
  const known = [...FIRST_PARTY.keys(), ...catalogued().keys()];
  for (const key of Object.keys(config.guards ?? {})) {
    checkName('guard', key, known, `A file that is found in the working directory loads no plugin. ${TRUST_IT}`);
    for (const [name, value] of Object.entries(givenSettings(config, key).options ?? {})) {
      if (typeof value !== 'string' || PLAIN_STRINGS.has(`${key}.${name}`)) continue;
      const path = listSettings([`guards.${key}.options.${name}`]);
      throw new ConfigError(`${path} cannot be text in a file that is found in the working directory. ${TRUST_IT}`);
    }
  }
}

/** Nobody asked for other guards, so the project's file decides. It runs no code, and says where it may loosen them. */
async function projectConfig({ name, config: given }: ConfigFile): Promise<LoadedConfig> {
  checkRunsNothing(given);
  const config = await catalogueNamed({ preset: USUAL_PRESET, ...given });
  createGuards(config);
  // The presets that look for nothing, or only for phrases, are a loosening themselves.
  const isWeak = !['recommended', 'coding', 'thorough'].includes(config.preset!);
  const loosened = [...(isWeak ? ['preset'] : []), ...tighten({ preset: config.preset }, config).refused];
  const notice = `${name} in the working directory may loosen the guards: ${listSettings(loosened)}. ${TRUST_IT}`;
  return { config, notices: loosened.length > 0 ? [notice] : [] };
}

async function loadConfig({ config: name, preset, cwd = process.cwd() }: LoadOptions): Promise<LoadedConfig> {
  const asked = askedPreset(preset);
  if (name !== undefined) {
    const file = await readConfigFile(name, cwd);
    return { config: await checked({ preset: USUAL_PRESET, ...file.config, ...asked }, [file]), notices: [] };
  }
  const found = await findConfigFile(PROJECT_FILE, cwd);
  if (found && preset === undefined) return blaming([found], () => projectConfig(found));
  const config = await catalogueNamed({ preset: USUAL_PRESET, ...asked });
  return tightenedBy({ config, notices: [] }, found && { ...found, config: { ...found.config, ...asked } }, UNTRUSTED);
}

/**
 * Builds a chain from one configuration file, as `phpclaw scan` does. Only the plugins that it names are imported.
 * @example const guards = await loadGuards({ config: 'guards.json' });
 */
export async function loadGuards(options: LoadOptions = {}): Promise<GuardChain> {
  const { config, notices } = await loadConfig(options);
  for (const notice of notices) console.warn(`phpclaw: ${notice}`);
  const chain = createGuards(config);
  options.onConfig?.(config);
  return chain;
}
