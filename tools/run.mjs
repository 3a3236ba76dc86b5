// Runs other programs for the scripts in this folder, which must work before anything is installed.
import { spawnSync } from 'node:child_process';

/** A failure that the user can mend, so it needs no stack trace. */
export class CommandError extends Error {}

/** On Windows npm and pnpm are batch files, which only a shell starts. */
export function spawnProgram(program, args, options) {
  if (process.platform !== 'win32' || !['npm', 'npx', 'pnpm'].includes(program))
    return spawnSync(program, args, options);
  return spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(' '), { ...options, shell: true });
}

/** Gives the program's standard output if `capture` is set, and otherwise shows it. */
export function run(cwd, program, args, { capture = false } = {}) {
  const stdio = ['inherit', capture ? 'pipe' : 'inherit', 'inherit'];
  const { status, error, stdout } = spawnProgram(program, args, { cwd, stdio, encoding: 'utf8', maxBuffer: Infinity });
  if (error) throw new CommandError(`"${program}" cannot be started (${error.code}). Install it, or put it on PATH.`);
  if (status !== 0) throw new CommandError(`"${program} ${args[0]}" failed, for the reason above.`);
  return stdout;
}

export async function runScript(main) {
  try {
    await main(process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    console.error(`phpclaw: ${error.message}`);
    process.exitCode = 2;
  }
}
