import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';

const GRACE_MS = 2000;
// A process group reaches the real server behind a launcher such as npx.
const HAS_GROUPS = process.platform !== 'win32';

export type Server = {
  stdin: Writable;
  stdout: Readable;
  exitCode: Promise<number>;
  /** Closes its input, then sends SIGTERM, then SIGKILL. A hurry skips the first wait and shortens the second. */
  stop(hurry?: boolean): void;
};

/** The server gets this process's environment, less the variables in `withheld`. */
export async function startServer(
  [command, ...args]: [string, ...string[]],
  withheld: readonly string[],
): Promise<Server> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld.includes(name)));
  const child = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'], detached: HAS_GROUPS });
  await once(child, 'spawn').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot start the server ${JSON.stringify(command)} (${code}). Check the command after "--".`);
  });

  const signal = (name: NodeJS.Signals): void => {
    try {
      process.kill(HAS_GROUPS ? -child.pid! : child.pid!, name);
    } catch {
      // It has already gone.
    }
  };
  process.once('exit', () => signal('SIGKILL'));
  // Writing to a server that has ended fails; its exit code tells the story.
  child.stdin.on('error', () => undefined);

  return {
    stdin: child.stdin,
    stdout: child.stdout,
    exitCode: new Promise((resolve) => {
      child.once('exit', (code, name) => resolve(code ?? 128 + constants.signals[name!]));
    }),
    stop(hurry = false) {
      child.stdin.end();
      setTimeout(signal, hurry ? 0 : GRACE_MS, 'SIGTERM').unref();
      setTimeout(signal, hurry ? GRACE_MS / 2 : 2 * GRACE_MS, 'SIGKILL').unref();
    },
  };
}
