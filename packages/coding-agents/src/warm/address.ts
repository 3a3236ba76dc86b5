// Loading the guards and a long session takes several times as long as starting Node. So a hook hands its event to a
// process that has both already. That process is only a cache: all that it knows is in the store too.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** `proof` names a file that the hook has made. Whoever can only connect, such as a sandboxed command, cannot forge a prompt. */
export type Request = { identity: string; proof: string; input: string; cwd: string };

/** `identity` is all that the answers depend on, apart from files that are read for each event. */
export type Address = { folder: string; socket: string; identity: string };

const VARIABLES = ['HOME', 'XDG_CONFIG_HOME', 'PHPCLAW_SECRET', 'CLAUDE_PROJECT_DIR', 'GEMINI_PROJECT_DIR'];
/** A longer path would be cut short. */
const LONGEST_SOCKET = 103;

/** In the state folder, without the time that it takes to import core. */
function runFolder(): string {
  const { XDG_STATE_HOME: given = '' } = process.env;
  const usual = process.platform === 'darwin' ? 'Library/Application Support' : '.local/state';
  return join(isAbsolute(given) ? given : join(homedir(), usual), 'phpclaw', 'run');
}

/** Gives nothing where each hook has to work alone. `command` is what starts the process, script first. */
export function addressOf(command: readonly string[]): Address | undefined {
  if (process.platform === 'win32' || process.env.PHPCLAW_KEEP_WARM === '0') return undefined;
  // An upgrade changes the script's time.
  const code = [process.execPath, statSync(command[0]!).ctimeMs];
  const identity = JSON.stringify([code, command, VARIABLES.map((name) => process.env[name])]);
  const hash = [...identity].reduce((sum, character) => (Math.imul(sum, 31) + character.charCodeAt(0)) >>> 0, 0);
  const folder = runFolder();
  const socket = join(folder, hash.toString(36));
  return isAbsolute(folder) && Buffer.byteLength(socket) <= LONGEST_SOCKET ? { folder, socket, identity } : undefined;
}
