import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { ConfigError } from '../support/config-error.js';

const NAME = 'phpclaw';

/** A relative path would lead into the working directory, so it counts as unset. */
function pathIn(variable: string): string | undefined {
  const path = process.env[variable];
  return path && isAbsolute(path) ? path : undefined;
}

function inHome(...names: string[]): string {
  const home = homedir();
  if (!isAbsolute(home)) throw new ConfigError('The home folder is not known. Set HOME to an absolute path.');
  return join(home, ...names);
}

function platformFolder(kind: 'config' | 'state'): string {
  if (process.platform === 'darwin') return inHome('Library', 'Application Support');
  if (process.platform !== 'win32') return kind === 'config' ? inHome('.config') : inHome('.local', 'state');
  if (kind === 'config') return pathIn('APPDATA') ?? inHome('AppData', 'Roaming');
  return pathIn('LOCALAPPDATA') ?? inHome('AppData', 'Local');
}

/** Where the commands keep what they must remember for this user. It may not exist yet. */
export const stateFolder = (): string => join(pathIn('XDG_STATE_HOME') ?? platformFolder('state'), NAME);

/** The user's own configuration. It need not exist. */
export const userConfigFile = (): string =>
  join(pathIn('XDG_CONFIG_HOME') ?? platformFolder('config'), NAME, 'config.json');

/** The configuration for the whole machine. No variable moves it, since whoever starts a command sets those. */
export function managedConfigFile(): string {
  if (process.platform === 'win32') return String.raw`C:\Program Files\phpclaw\config.json`;
  return join(process.platform === 'darwin' ? '/Library/Application Support' : '/etc', NAME, 'config.json');
}
