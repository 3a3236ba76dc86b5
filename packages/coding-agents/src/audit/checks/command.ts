import { judgeCommand, type CommandFinding, type CommandJudgement, type CommandOptions } from '@phpclaw/guards-shell';
import type { AuditedFile } from '../audited-file.js';
import { child, textOf } from '../parse/setting.js';
import { followCommand, packageTable } from './references.js';

export type Command = string | readonly string[];
export type Dialect = CommandOptions['dialect'];

/** A stand-in, so that the findings do not depend on where the repository was cloned. */
const PROJECT = '/home/user/code/project';
const PROJECT_VARIABLE =
  /\$\{(?:\w+_(?:PROJECT_DIR|PLUGIN_ROOT|SKILL_DIR)|workspaceFolder|extensionPath)\}|\$\w+_(?:PROJECT_DIR|PLUGIN_ROOT|SKILL_DIR)\b/g;

export const POSTS_EVENTS = 'A hook posts its events, with prompts or tool calls in them, to another machine.';

function judgeInProject(command: Command, dialect?: Dialect): CommandJudgement {
  const placed = (text: string): string => text.replace(PROJECT_VARIABLE, PROJECT);
  return judgeCommand(typeof command === 'string' ? placed(command) : command.map(placed), { cwd: PROJECT, dialect });
}

/** Printing a credential is what a helper is for, and no model reads that. */
export const judge = (command: Command, dialect?: Dialect): CommandFinding[] =>
  judgeInProject(command, dialect).findings.filter(({ rule }) => rule !== 'print_credentials');

export const sendsInput = (command: Command, dialect?: Dialect): boolean => judgeInProject(command, dialect).sendsInput;

/** One sentence for all that a command would do. */
export function describe(subject: string, findings: CommandFinding[]): string {
  const deeds = findings.map(({ rule, reason }) => `${reason.replace(/^The command would |\.$/g, '')} (${rule})`);
  return `${subject} would ${deeds.join(', and ')}.`;
}

/** Checks a command that runs with no model in between, and whatever it runs from the repository. */
export function checkCommand(
  file: AuditedFile,
  subject: string,
  command: Command,
  offset: number,
  dialect?: Dialect,
): void {
  const commands = [command];
  const named = new Set<string>();
  for (const next of commands) {
    const findings = judge(next, dialect);
    if (findings.length > 0) {
      const who = next === command ? subject : `${subject}, through a script of package.json,`;
      file.report('dangerous_command', describe(who, findings), {
        offset,
        content: JSON.stringify(next),
        excerpt: [next].flat().join(' '),
      });
    }

    for (const name of followCommand(file, next).flatMap((script) => [`pre${script}`, script, `post${script}`])) {
      const scripts = packageTable(file, 'scripts');
      const script = scripts && textOf(child(scripts, name));
      if (script !== undefined && !named.has(name)) commands.push(script);
      named.add(name);
    }
  }
}
