import { dirname, resolve } from 'node:path';
import { createGuards, type GuardsConfig } from '../chain/create-guards.js';
import { readPresetName, type PresetName } from '../chain/presets.js';
import { isRecord } from '../support/check-options.js';
import { catalogueNamed } from './catalogue-named.js';
import { blaming, findConfigFile, PROJECT_FILE, readConfigFile, type ConfigFile } from './config-file.js';
import { managedConfigFile, userConfigFile } from './folders.js';
import { givenSettings, USUAL_PRESET } from './named-guards.js';
import { addedGuards, tighten } from './tighten.js';

export type LayerOptions = {
  /** The file that the user named, as with `--config`. */
  config?: string;
  /** In place of the one in the user's files. */
  preset?: string;
  /** What every file is laid over. By default `{ preset: 'recommended' }`. */
  usual?: GuardsConfig;
  /** The working directory, which is not trusted. */
  cwd?: string;
  /** In place of `managedConfigFile()`. Never take it from the user. */
  managedFile?: string;
};

export type LoadedConfig = {
  /** For `createGuards`. It names its preset, and its guards are catalogued. */
  config: GuardsConfig;
  /** What was refused, a line for each file. Show them to the user. */
  notices: string[];
};

const MOST_LISTED = 10;
const LONGEST_PATH = 100;
/** The guards whose option `model` is a path, or for `classifier` may be a name on the hub. */
const READ_MODELS = ['prompt_attack', 'neural_attack', 'classifier'];

/** The paths of settings, which a stranger may have written, as one safe line. */
export function listSettings(paths: readonly string[]): string {
  const shown = paths.slice(0, MOST_LISTED).map((path) => path.slice(0, LONGEST_PATH).replace(/[^\w.*:/-]/g, '?'));
  return shown.join(', ') + (paths.length > MOST_LISTED ? ` and ${paths.length - MOST_LISTED} more` : '');
}

export function askedPreset(preset: string | undefined): { preset?: PresetName } {
  return preset === undefined ? {} : { preset: readPresetName(preset) };
}

/** Left relative, a model's path would lead into the working directory. */
function withAbsolutePaths({ path, config }: ConfigFile): GuardsConfig {
  const guards = { ...config.guards };
  for (const key of READ_MODELS) {
    const settings = givenSettings(config, key);
    const model = settings.options?.model;
    if (typeof model === 'string' && (key !== 'classifier' || !/^\w[\w.-]*\/\w[\w.@-]*$/.test(model)))
      guards[key] = { ...settings, options: { ...settings.options, model: resolve(dirname(path), model) } };
  }
  return { ...config, guards };
}

/** A guard's entry replaces the lower one whole, so that it means what it would mean alone. */
function overlay(lower: GuardsConfig, upper: GuardsConfig): GuardsConfig {
  const limits = isRecord(lower.limits) && isRecord(upper.limits) && { limits: { ...lower.limits, ...upper.limits } };
  return { ...lower, ...upper, ...limits, guards: { ...lower.guards, ...upper.guards } };
}

/** Catalogues what trusted files name, and throws if no chain can be built from them. */
export function checked(config: GuardsConfig, files: readonly ConfigFile[]): Promise<GuardsConfig> {
  return blaming(files, async () => {
    const ready = await catalogueNamed(
      config,
      files.map(({ path }) => dirname(path)),
    );
    createGuards(ready);
    return ready;
  });
}

/** Takes from a file what makes the configuration stricter. `explain` says why the rest is refused, and what to do. */
export async function tightenedBy(
  { config: base, notices }: LoadedConfig,
  file: ConfigFile | undefined,
  explain: string,
): Promise<LoadedConfig> {
  if (!file) return { config: base, notices };
  return blaming([file], async () => {
    await catalogueNamed({ preset: 'none', guards: addedGuards(base, file.config) });
    const { config, refused } = tighten(base, file.config);
    createGuards(config);
    const notice = refused.length > 0 ? [`Refused in ${file.name}: ${listSettings(refused)}. ${explain}`] : [];
    return { config, notices: [...notices, ...notice] };
  });
}

export const UNTRUSTED =
  'A file in the working directory may only tighten the guards. If you trust it, name it with --config.';

/** What the user wants: `asked` on the command line, over `files`, over `usual`. */
type Wishes = { usual: GuardsConfig; files: readonly ConfigFile[]; asked: GuardsConfig };

async function ownConfig({ usual, files, asked }: Wishes): Promise<LoadedConfig> {
  const config = [...files.map(withAbsolutePaths), asked].reduce(overlay, usual);
  return { config: await checked(config, [...files].reverse()), notices: [] };
}

/** The managed file is the base. It leaves the preset to the user only if it names none. */
async function managedConfig(managed: ConfigFile, { usual, files, asked }: Wishes): Promise<LoadedConfig> {
  const wanted = [...files.map(({ config }) => config), asked].reduce(overlay, usual).preset;
  const config = await checked(overlay({ ...usual, preset: wanted }, withAbsolutePaths(managed)), [managed]);
  const explain = `${managed.name} manages this machine, and may only be tightened. Ask its administrator.`;
  const isOverruled = asked.preset !== undefined && asked.preset !== config.preset;
  let loaded: LoadedConfig = { config, notices: isOverruled ? [`Refused: --preset. ${explain}`] : [] };
  for (const file of files) {
    const preset = managed.config.preset === undefined ? { preset: config.preset } : {};
    loaded = await tightenedBy(loaded, { ...file, config: { ...file.config, ...preset } }, explain);
  }
  return loaded;
}

/**
 * The configuration of a command that stands between an agent and its tools: the managed file, the user's file and
 * `config`, tightened by the working directory's `phpclaw.config.json`.
 * @example
 * const { config, notices } = await loadLayeredConfig({ usual: { preset: 'coding' }, cwd });
 * const guards = createGuards(config);
 */
export async function loadLayeredConfig(options: LayerOptions = {}): Promise<LoadedConfig> {
  const { cwd = process.cwd(), managedFile = managedConfigFile(), usual = { preset: USUAL_PRESET } } = options;
  const asked = askedPreset(options.preset);
  const managed = await findConfigFile(managedFile, cwd);
  const user = await findConfigFile(userConfigFile(), cwd);
  const named = options.config === undefined ? undefined : await readConfigFile(options.config, cwd);
  const files = [user, named].filter((file) => file !== undefined);
  const wishes = { usual, files, asked };

  const trusted = await (managed ? managedConfig(managed, wishes) : ownConfig(wishes));
  const project = named?.path === resolve(cwd, PROJECT_FILE) ? undefined : await findConfigFile(PROJECT_FILE, cwd);
  return tightenedBy(trusted, project, UNTRUSTED);
}
