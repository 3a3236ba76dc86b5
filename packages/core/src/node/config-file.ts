import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { GuardCatalogue } from '../chain/guard-catalogue.js';
import { checkName } from '../support/check-name.js';
import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { createGuards, type GuardsConfig } from '../chain/create-guards.js';
import { findApplication } from './find-application.js';
import type { GuardChain } from '../chain/guard-chain.js';
import { readPresetName, type PresetName } from '../chain/presets.js';

const DEFAULT_FILE = 'phpclaw.config.json';

type LoadOptions = {
  /** The file to read. Without it, `phpclaw.config.json` is read if there is one. */
  config?: string;
  /** In place of the file's. */
  preset?: string;
  cwd?: string;
  /** Receives the configuration that the chain was built from. */
  onConfig?: (config: GuardsConfig) => void;
};

async function readText(cwd: string, file: string | undefined): Promise<string | undefined> {
  const name = file ?? DEFAULT_FILE;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(resolve(cwd, name)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' && file === undefined) return undefined;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') throw new ConfigError(`${name} is not UTF-8. Save it as UTF-8.`);
    throw new ConfigError(`Cannot read the configuration ${name} (${code}). Check the path and its permissions.`);
  }
}

/** Where JSON.parse gives up. Its own message often quotes the text in place of a position. */
function faultOffset(json: string): number {
  const isSoundUpTo = (end: number): boolean => {
    try {
      JSON.parse(json.slice(0, end));
      return true;
    } catch (error) {
      const { message } = error as Error;
      return message.startsWith('Unexpected end') || Number(/ JSON at position (\d+)/.exec(message)?.[1]) >= end;
    }
  };
  let [low, high] = [0, json.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (isSoundUpTo(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function parseConfig(json: string, file: string): GuardsConfig {
  let config: unknown;
  try {
    config = JSON.parse(json);
  } catch {
    const lines = json.slice(0, faultOffset(json)).split('\n');
    throw new ConfigError(
      `${file} is not valid JSON at line ${lines.length}, column ${lines.at(-1)!.length + 1}. ` +
        'Look there for a comment, a trailing comma or a missing quote.',
    );
  }
  if (!isRecord(config)) throw new ConfigError(`${file} must hold an object, such as { "preset": "default" }.`);
  return config;
}

async function cataloguePlugins(cwd: string): Promise<void> {
  if (!findApplication(cwd)) return;
  for (const skip of (await GuardCatalogue.boot({ cwd })).skipped) {
    console.warn(`phpclaw: skipped ${skip.package}: ${skip.reason}`.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' '));
  }
}

/**
 * Builds a chain from a configuration file, which may name the guards of installed plugins.
 * @example const guards = await loadGuards({ config: 'guards.json' });
 */
export async function loadGuards(options: LoadOptions = {}): Promise<GuardChain> {
  const { config: file, preset, cwd = process.cwd() } = options;
  if (preset !== undefined) readPresetName(preset);
  const name = file ?? DEFAULT_FILE;
  const json = await readText(cwd, file);
  const config = json === undefined ? {} : parseConfig(json, name);
  if (preset !== undefined) config.preset = preset as PresetName;
  await cataloguePlugins(cwd);
  try {
    const chain = createGuards(config);
    options.onConfig?.(config);
    return chain;
  } catch (error) {
    if (json === undefined || !(error instanceof ConfigError)) throw error;
    throw new ConfigError(`${name}: ${error.message}`, { cause: error });
  }
}
