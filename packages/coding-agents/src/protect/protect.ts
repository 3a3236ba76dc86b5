import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { checkName, ConfigError } from '@phpclaw/core';
import { AGENT_NAMES, type AgentName } from '../agents/protocols.js';
import { withHooks, withoutHooks } from './edit-hooks.js';
import { INSTALLATIONS, userFolderOf, type Installation } from './installations.js';
import { readReceipt, writeReceipt } from './receipt.js';
import { readSettings, writeWhole } from './settings-file.js';

export type ProtectOptions = {
  /** What starts phpClaw: the absolute paths of Node and of the command's script. */
  program: readonly string[];
  /** By default, all that are installed. */
  agents?: readonly string[];
  /** A project's folder, whose settings are changed in place of the user's. */
  project?: string;
  dryRun?: boolean;
  remove?: boolean;
};

export type Protected = Pick<Installation, 'title' | 'gives' | 'misses'> & {
  agent: AgentName;
  file: string;
  isChanged: boolean;
  /** What the user must still do before the hooks run. */
  nextSteps: string[];
};

function quoted(word: string): string {
  if (/^[\w/.@:+-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word.replaceAll('\\', '/')}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

function isInstalled(installation: Installation, project: string | undefined): boolean {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const programs = folders.flatMap((folder) =>
    ['', '.cmd', '.exe'].map((end) => join(folder, installation.program + end)),
  );
  return [userFolderOf(installation), ...(project ? [join(project, installation.folder)] : []), ...programs].some(
    existsSync,
  );
}

function switchesOff(installation: Installation, project: string): string[] {
  const { files = [], pattern, name } = installation.offSwitch ?? {};
  const folders = new Set([userFolderOf(installation), join(project, installation.folder)]);
  return [...folders]
    .flatMap((folder) => files.map((file) => join(folder, file)))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile() && pattern!.test(readFileSync(file, 'utf8')))
    .map((file) => `No hook runs while ${file} turns them off (${name}). Remove that setting.`);
}

/** Works out one agent's file, and gives what writes it. */
function plan(agent: AgentName, options: ProtectOptions): { outcome: Protected; apply(): void } {
  const installation = INSTALLATIONS[agent];
  const { title, gives, misses, requires = {}, nextStep } = installation;
  const file = join(
    options.project ? join(options.project, installation.folder) : userFolderOf(installation),
    installation.file,
  );
  const command = [...options.program, 'hook', agent].map(quoted).join(' ');
  const isOurs = (given: string): boolean =>
    given.startsWith(command) || (given.includes('phpclaw') && new RegExp(` hook ${agent}(?: |$)`).test(given));

  const { exists, bom, json } = readSettings(file);
  const receipt = (exists ? readReceipt(file) : undefined) ?? {
    ...({ version: 1, created: [] } as const),
    ...{ madeFile: !exists, madeFolder: !existsSync(dirname(file)) },
  };
  const before = { json, created: [...receipt.created] };
  let after = before;
  try {
    after = options.remove
      ? { json: withoutHooks(before, isOurs), created: [] }
      : withHooks(before, installation.hooks(command), requires, isOurs);
  } catch (cause) {
    throw new ConfigError(`${file}: ${(cause as Error).message}`, { cause });
  }

  function apply(): void {
    if (after.json === '' && receipt.madeFile) {
      rmSync(file);
      if (receipt.madeFolder && readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
    } else writeWhole(file, bom + after.json);
    writeReceipt(file, options.remove ? undefined : { ...receipt, created: after.created });
  }
  const nextSteps = [...switchesOff(installation, options.project ?? process.cwd()), ...(nextStep ? [nextStep] : [])];
  return { outcome: { agent, title, file, isChanged: after.json !== json, gives, misses, nextSteps }, apply };
}

/**
 * Adds our hooks to coding agents' settings, or removes them, and changes no other byte. If one file cannot be read,
 * none is written.
 * @example protect({ program: [process.execPath, script], agents: ['codex'] })
 */
export function protect(options: ProtectOptions): Protected[] {
  const named = [...new Set(options.agents)].map((agent) => {
    checkName('agent', agent, AGENT_NAMES);
    return agent;
  });
  const agents =
    named.length > 0 ? named : AGENT_NAMES.filter((agent) => isInstalled(INSTALLATIONS[agent], options.project));
  if (agents.length === 0 && !options.remove)
    throw new ConfigError(`No coding agent was found. Name one of: ${AGENT_NAMES.join(', ')}.`);

  const plans = agents.map((agent) => plan(agent, options));
  if (!options.dryRun) for (const one of plans) if (one.outcome.isChanged) one.apply();
  return plans.map(({ outcome }) => outcome);
}
