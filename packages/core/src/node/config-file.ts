import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { GuardsConfig } from '../chain/create-guards.js';
import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import { repeatedKeys } from './repeated-keys.js';

export const PROJECT_FILE = 'phpclaw.config.json';
const LARGEST_UNASKED = 4 * 1024 * 1024;

/** `name` is what messages call the file, and `path` is absolute. */
export type ConfigFile = { name: string; path: string; config: GuardsConfig };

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

function placeOf(json: string, offset: number): string {
  const lines = json.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
}

function parseConfig(json: string, name: string): GuardsConfig {
  let config: unknown;
  try {
    config = JSON.parse(json);
  } catch {
    throw new ConfigError(
      `${name} is not valid JSON at ${placeOf(json, faultOffset(json))}. ` +
        'Look there for a comment, a trailing comma or a missing quote.',
    );
  }
  if (!isRecord(config)) throw new ConfigError(`${name} must hold an object, such as { "preset": "recommended" }.`);
  const [repeated] = repeatedKeys(json);
  if (repeated) {
    const key = JSON.stringify(repeated.key.slice(0, 60));
    throw new ConfigError(`${name} repeats ${key} at ${placeOf(json, repeated.offset)}. Merge the two into one.`);
  }
  if (config.guards !== undefined && !isRecord(config.guards))
    throw new ConfigError(`${name}: "guards" must be an object, such as { "secrets": true }.`);
  return config.preset === 'default' ? { ...config, preset: 'original' } : config;
}

const unreadable = (name: string, code: string | undefined): ConfigError =>
  new ConfigError(`Cannot read the configuration ${name} (${code}). Check the path and its permissions.`);

/** Reads a file that somebody named. */
export async function readConfigFile(name: string, cwd: string): Promise<ConfigFile> {
  const path = resolve(cwd, name);
  let json: string;
  try {
    json = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') throw new ConfigError(`${name} is not UTF-8. Save it as UTF-8.`);
    throw unreadable(name, code);
  }
  return { name, path, config: parseConfig(json, name) };
}

/** Reads a file that need not exist. */
export async function findConfigFile(name: string, cwd: string): Promise<ConfigFile | undefined> {
  const found = await stat(resolve(cwd, name)).catch(({ code }: NodeJS.ErrnoException) => {
    if (code !== 'ENOENT' && code !== 'ENOTDIR') throw unreadable(name, code);
  });
  if (!found) return undefined;
  // A repository could link the name to standard input, or to a device that never ends.
  if (!found.isFile() || found.size > LARGEST_UNASKED)
    throw new ConfigError(`${name} is not a plain file of up to 4 MiB. Remove it, or put a configuration there.`);
  return readConfigFile(name, cwd);
}

/** Runs a step, and puts the names of the files that it depends on before its `ConfigError`. */
export async function blaming<Result>(
  files: readonly (ConfigFile | undefined)[],
  step: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    const names = files.flatMap((file) => file?.name ?? []);
    if (names.length === 0 || !(error instanceof ConfigError)) throw error;
    throw new ConfigError(`${names.join(' with ')}: ${error.message}`, { cause: error });
  }
}
