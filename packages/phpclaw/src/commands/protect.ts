import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { AGENT_NAMES, protect, type Protected, type ProtectOptions } from '@phpclaw/coding-agents';
import type { Command } from 'commander';
import { escapeForTerminal } from '../terminal/escape.js';

type Flags = { project?: boolean; dryRun?: boolean; remove?: boolean };

const GATEWAY =
  'Hooks cannot mask prompts or instruction files. For masking in full, also point the agent at phpclaw-gateway.';
const STILL_IN_PROJECT = "This folder's own settings still have our hooks. Add --project to remove those.";
const OF_THIS_MACHINE = "The hooks name paths on this machine, so do not commit them for other people's.";

function describe({ title, file, isChanged, gives, misses, nextSteps }: Protected, flags: Flags): string[] {
  if (flags.remove) {
    const removed = flags.dryRun ? 'would remove our hooks from' : 'removed our hooks from';
    return [`${title}: ${isChanged ? removed : 'none of our hooks is in'} ${file}`];
  }
  const added = flags.dryRun ? 'would add our hooks to' : 'added our hooks to';
  return [
    `${title}: ${isChanged ? added : 'our hooks are already in'} ${file}`,
    `  ${gives}`,
    `  It cannot see ${misses}`,
    ...nextSteps.map((step) => `  To do: ${step}`),
    '',
  ];
}

function isInProject(options: ProtectOptions): boolean {
  try {
    return protect({ ...options, project: process.cwd(), dryRun: true }).some(({ isChanged }) => isChanged);
  } catch {
    // A project's broken file is no reason to fail a change to the user's own.
    return false;
  }
}

/** pnpm runs a package from a folder that names its version. The link to it stays the same through an upgrade. */
function lastingPath(script: string): string {
  const linked = script.replace(/[\\/]\.pnpm[\\/][^\\/]+[\\/]node_modules(?=[\\/])/, '');
  return existsSync(linked) && realpathSync(linked) === realpathSync(script) ? linked : script;
}

function run(agents: string[], flags: Flags): void {
  const script = lastingPath(resolve(process.argv[1]!));
  // Without its script, a hook denies every call.
  if (!flags.remove && /[\\/](?:_npx|dlx)[\\/]/.test(script))
    throw new Error("This copy of phpclaw is in a package runner's cache, which gets cleared. Install it first.");
  const { dryRun, remove } = flags;
  const project = flags.project ? process.cwd() : undefined;
  const options = { program: [process.execPath, script], agents, project, dryRun, remove };
  const outcomes = protect(options);
  const lines = outcomes.flatMap((outcome) => describe(outcome, flags));
  if (outcomes.length === 0) lines.push('No coding agent was found.');
  if (!remove) lines.push(...(project ? [OF_THIS_MACHINE] : []), GATEWAY);
  console.log(lines.map(escapeForTerminal).join('\n'));
  if (remove && !project && !dryRun && isInProject(options)) console.log(STILL_IN_PROJECT);
}

export function addProtectCommand(program: Command): void {
  program
    .command('protect')
    .description('add our hooks to the coding agents that are installed')
    .argument('[agent...]', `only these: ${AGENT_NAMES.join(', ')}`)
    .option('--project', "change the working directory's settings in place of your own")
    .option('--dry-run', 'say what would change, and change nothing')
    .option('--remove', 'take our hooks out again')
    .action(run);
}
