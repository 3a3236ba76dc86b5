import { checkOptions, type Effect, type Guard, type JudgedCall, type Ruling, type ScanContext } from '@phpclaw/core';
import { judgeIn, type CommandFinding } from './judge-command.js';
import { placeOf, resolvePath } from './paths/place.js';
import { isTrackedHook } from './paths/sensitive.js';
import { allRules } from './rules/index.js';
import { changes } from './rules/rule.js';
import { readFileCall, writtenTexts } from './tools/file-call.js';
import {
  isKeyboardTool,
  isPowerShell,
  isShellTool,
  readPossibleCalls,
  readShellCall,
  type ShellCall,
} from './tools/shell-call.js';
import { bareNames, parsedArguments } from './tools/tool-call.js';
import { accessOf } from './trace/files.js';
import type { Dialect } from './trace/trace.js';

export type ShellOptions = {
  /** More tools that run commands, beside those of the well-known agents and MCP servers. */
  tools?: readonly string[];
};

/** `subject` is what a person's yes is remembered for. */
type Question = CommandFinding & { subject: string };
type Assessment = { questions: Question[]; effect?: Effect };

const NO_COMMAND = {
  rule: 'unparsable',
  reason: 'The call to a shell tool holds no command that can be read. Give it as a string in "command".',
};

/** On Windows, only a tool that is called Bash is surely not PowerShell. */
function dialectsOf(toolNames: readonly string[], { cwd, project }: ScanContext): Dialect[] {
  if (toolNames.some(isPowerShell)) return ['powershell'];
  const isOnWindows = /^[a-z]:[\\/]/i.test(cwd ?? project ?? '');
  return isOnWindows && !toolNames.includes('bash') ? ['powershell', 'posix'] : ['posix'];
}

/** Text that need not be a command is not asked about merely because it does not parse. */
function assessCommands(
  { commands, folder }: ShellCall,
  toolNames: readonly string[],
  context: ScanContext,
  mustParse: boolean,
): Assessment {
  const start = placeOf(context);
  const place = folder ? { ...start, cwd: resolvePath(folder, start) } : start;
  const dialects = dialectsOf(toolNames, context);

  const effects = new Set<Effect>(mustParse ? [] : ['write']);
  const questions = commands.flatMap((command) =>
    dialects.flatMap((dialect, at) => {
      const { findings, effect } = judgeIn(place, command, dialect);
      effects.add(effect);
      return findings
        .filter(({ rule }) => rule !== 'unparsable' || (mustParse && at === 0))
        .map((finding) => ({ ...finding, subject: `shell ${finding.rule} ${JSON.stringify([command, place.cwd])}` }));
    }),
  );
  return { questions, effect: (['write', 'fetch'] as const).find((effect) => effects.has(effect)) ?? 'read' };
}

function assessShell(toolNames: readonly string[], args: unknown, context: ScanContext): Assessment {
  const call = readShellCall(args);
  const isTyped = toolNames.some(isKeyboardTool);
  if (call.commands.length > 0) return assessCommands(call, toolNames, context, !isTyped);
  return { questions: isTyped ? [] : [{ ...NO_COMMAND, subject: `shell unparsable ${JSON.stringify(args)}` }] };
}

/** No list of shell tools is complete, so any other tool is judged by its files and by what may be its commands. */
function assessOtherTool(name: string, args: unknown, context: ScanContext): Assessment {
  const place = placeOf(context);
  const accesses = readFileCall(name, args).map((use) => accessOf(use, place));
  const aboutFiles = allRules().flatMap(({ id, would, file, coversFileTools }) => {
    if (!coversFileTools || !file || !accesses.some(file)) return [];
    // A yes to one change of a file is no yes to another.
    const subject = `shell ${id} ${JSON.stringify([name, args, place.cwd])}`;
    return [{ rule: id, reason: `The call would ${would}.`, subject }];
  });

  const calls = readPossibleCalls(args);
  if (accesses.some((access) => changes(access) && isTrackedHook(access.path, place)))
    calls.push({ commands: writtenTexts(args), folder: undefined });
  const aboutCommands = calls.flatMap((call) => assessCommands(call, bareNames(name), context, false).questions);
  return { questions: [...aboutFiles, ...aboutCommands] };
}

/**
 * Asks before a shell command that would destroy, leak or take over, and before any tool changes an agent's settings
 * or reads the user's keys.
 * @example new ShellGuard({ tools: ['run_on_server'] })
 */
export class ShellGuard implements Guard {
  readonly stages = { tool_arguments: 'block' } as const;
  readonly #tools: ReadonlySet<string>;

  constructor(options: ShellOptions = {}) {
    checkOptions('ShellGuard', options, { tools: 'a list of non-empty strings' });
    this.#tools = new Set(options.tools?.map((name) => bareNames(name)[0]!));
  }

  /** A string alone is no command: this guard judges whole calls. */
  scan(): void {}

  judgeCall(call: JudgedCall, context: ScanContext = {}): Ruling | undefined {
    const open = this.#assess(call, context).questions.filter(({ subject }) => !context.exchange?.isApproved(subject));
    if (!open[0]) return undefined;
    return {
      decision: 'ask',
      rule: open[0].rule,
      reason: [...new Set(open.map(({ reason }) => reason))].join(' '),
      settles: [...new Set(open.map(({ subject }) => subject))],
    };
  }

  effectOf(call: JudgedCall, context: ScanContext = {}): Effect | undefined {
    return this.#isShell(call.name) ? this.#assess(call, context).effect : undefined;
  }

  #isShell(name: string): boolean {
    return bareNames(name).some((bare) => isShellTool(bare) || this.#tools.has(bare));
  }

  #assess({ name, args }: JudgedCall, context: ScanContext): Assessment {
    const parsed = parsedArguments(args);
    return this.#isShell(name) ? assessShell(bareNames(name), parsed, context) : assessOtherTool(name, parsed, context);
  }
}
