import { names } from '../programs/names.js';
import { isRecord, keyedValues } from './tool-call.js';

export type ShellCall = {
  /** Empty if the arguments hold none that can be read. */
  commands: (string | readonly string[])[];
  /** The tool's own working folder. */
  folder: string | undefined;
};

export const isShellTool = names(`
  bash sh zsh shell powershell pwsh cmd terminal run_shell_command exec_command local_shell shell_command unified_exec
  container.exec execute_command run_command run_terminal_cmd run_terminal_command run_in_terminal start_process write_stdin
  interact_with_process execute_bash execute_shell execute_shell_command shell_exec shell_execute run_shell run_bash
  run_process bash_tool launch_process execute_terminal_command run_powershell executecommand runcommand
`);

/** These type into a program that is already running, which need not be a shell. */
export const isKeyboardTool = names('write_stdin interact_with_process');

export const isPowerShell = names('powershell pwsh cmd run_powershell');

/** These mean a command line with any tool. */
const TELLING_KEYS = ['command', 'cmd', 'commandline', 'command_line', 'shell_command', 'argv'];
const COMMAND_KEYS = [...TELLING_KEYS, 'script', 'chars', 'input', 'code'];
const PATCH = /^\s*(?:\*\*\* Begin Patch|diff --git |--- )/;
const FOLDER_KEYS = ['cwd', 'workdir', 'dir_path', 'directory', 'working_directory', 'workingdirectory', 'working_dir'];

const isWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((word) => typeof word === 'string');

const quoted = (word: string): string => `'${word.replaceAll("'", String.raw`'\''`)}'`;

export function readShellCall(args: unknown, commandKeys = COMMAND_KEYS): ShellCall {
  if (typeof args === 'string' || isWords(args)) return { commands: [args], folder: undefined };
  if (!isRecord(args)) return { commands: [], folder: undefined };
  const entries = Object.entries({ ...args, ...(isRecord(args.action) && args.action) });
  const under = (keys: readonly string[]): unknown[] =>
    entries.flatMap(([key, value]) => (keys.includes(key.toLowerCase()) ? [value] : []));

  const extra = under(['args', 'arguments']).find(isWords) ?? [];
  const commands = under(commandKeys).flatMap((value): ShellCall['commands'] => {
    if (typeof value === 'string') return [[value, ...extra.map(quoted)].join(' ')];
    if (!isWords(value)) return [];
    // A list of one may be a whole command line.
    return value.length === 1 && extra.length === 0 ? value : [[...value, ...extra]];
  });
  const lines = under(['commands'])
    .flat()
    .filter((line) => typeof line === 'string');
  if (lines.length > 0) commands.push(lines.join('\n'));
  if (commands.length === 0 && extra.length > 0) commands.push(extra);
  return { commands, folder: under(FOLDER_KEYS).find((value) => typeof value === 'string') };
}

/** What may be command lines, at any depth, in a call to a tool that is not known to be a shell. */
export function readPossibleCalls(args: unknown): ShellCall[] {
  const namesCommand = (key: string): boolean => TELLING_KEYS.includes(key.toLowerCase()) || key === 'commands';
  return keyedValues(args).flatMap(([, value]) => {
    if (!isRecord(value) || !Object.keys(value).some(namesCommand)) return [];
    const { commands, folder } = readShellCall(value, TELLING_KEYS);
    return { commands: commands.filter((command) => typeof command !== 'string' || !PATCH.test(command)), folder };
  });
}
