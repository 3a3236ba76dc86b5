import { runPosix } from './dialects/posix.js';
import { runPowerShell } from './dialects/powershell.js';
import { placeOf, type Place } from './paths/place.js';
import { isTrackedHook } from './paths/sensitive.js';
import { commandSet } from './programs/command-set.js';
import { launchesOf } from './programs/launches.js';
import { rehearses } from './programs/rehearsal.js';
import { allRules } from './rules/index.js';
import type { Rule } from './rules/rule.js';
import { invoke, runScript } from './trace/invoke.js';
import { LimitError, Scope, Trace } from './trace/trace.js';
import { comesFrom, literal, NOTHING } from './trace/value.js';

export type CommandOptions = {
  /** The folder in which the command starts. By default the project. */
  cwd?: string | undefined;
  /** The folder whose files the command may change. By default `cwd`. */
  project?: string | undefined;
  /** By default `posix`, which is read as Bash. */
  dialect?: 'posix' | 'powershell' | undefined;
};

/** `reason` says what the command would do, and quotes nothing from it. */
export type CommandFinding = { rule: string; reason: string };

export type CommandJudgement = {
  findings: CommandFinding[];
  /** `read` changes and sends nothing, `fetch` only reads from an address, and `write` is all else. */
  effect: 'read' | 'fetch' | 'write';
  /** Whether it passes its own standard input on to another machine. That is no finding, since an agent gives it none. */
  sendsInput: boolean;
};

const MAX_LENGTH = 200_000;

function follow(command: string | readonly string[], place: Place, dialect: 'posix' | 'powershell'): Trace {
  const trace = new Trace((kind, source, scope) => (kind === 'posix' ? runPosix : runPowerShell)(source, scope));
  const scope = new Scope(trace, place, { text: '', origins: ['input'] });
  try {
    if ((typeof command === 'string' ? command : command.join(' ')).length > MAX_LENGTH) throw new LimitError();
    trace.printed =
      typeof command === 'string' ? trace.interpret(dialect, command, scope) : invoke(command.map(literal), scope);
    // Git will run what the line has written into a hook.
    for (const [path, content] of [...trace.contents])
      if (isTrackedHook(path, place)) runScript('posix', content, new Scope(trace, place, NOTHING));
  } catch (error) {
    // A RangeError is a stack that has run out.
    if (!(error instanceof LimitError || error instanceof RangeError)) throw error;
    trace.problems.add('limit');
  }
  return trace;
}

function findingsIn(trace: Trace): CommandFinding[] {
  // The words of a program that starts another may belong to that one.
  const invocations = trace.invocations.filter((one) => !rehearses(one.words) || launchesOf(one).length > 0);
  const holds = ({ commands, invocation, file, trace: whole }: Rule): boolean =>
    (commands !== undefined && invocations.some(commandSet(commands))) ||
    (invocation !== undefined && invocations.some(invocation)) ||
    (file !== undefined && trace.files.some(file)) ||
    whole?.(trace) === true;
  return allRules()
    .filter(holds)
    .map(({ id, would }) => ({ rule: id, reason: `The command would ${would}.` }));
}

/** For a caller that has already worked out where the command runs. */
export function judgeIn(
  place: Place,
  command: string | readonly string[],
  dialect: 'posix' | 'powershell',
): CommandJudgement {
  const trace = follow(command, place, dialect);
  return {
    findings: findingsIn(trace),
    effect: trace.problems.size > 0 ? 'write' : trace.effect,
    sendsInput: trace.sent.some((data) => comesFrom(data, 'input')),
  };
}

/**
 * Tells what a command line, or a list of a program and its arguments, would do. Nothing is run and no file is opened.
 * @example judgeCommand('git status | head', { cwd: '/srv/app' }).effect // 'read'
 */
export function judgeCommand(command: string | readonly string[], options: CommandOptions = {}): CommandJudgement {
  const isList = Array.isArray(command) && command.every((word) => typeof word === 'string');
  if (typeof command !== 'string' && !isList) throw new TypeError('A command must be a string or a list of strings.');
  const { dialect = 'posix' } = options;
  if (dialect !== 'posix' && dialect !== 'powershell')
    throw new TypeError('The dialect must be "posix" or "powershell".');
  return judgeIn(placeOf(options), command, dialect);
}
