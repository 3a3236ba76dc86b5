import { readCode } from '../dialects/inline-code.js';
import { resolvePath, type Place } from '../paths/place.js';
import { effectOf } from '../programs/effect.js';
import { fileUsesOf } from '../programs/file-uses.js';
import { launchesOf, type Language, type Launch } from '../programs/launches.js';
import { programName } from '../programs/names.js';
import { Options } from '../programs/options.js';
import { needsFilter, outputOf } from '../programs/output.js';
import { contentOf, remember, touchFile } from './files.js';
import type { Invocation, Scope, Trace } from './trace.js';
import { useNetwork } from './transfers.js';
import { isKnown, joinValues, literal, NOTHING, originsOf, unknown, type Value } from './value.js';

const COST_OF_A_PROGRAM = 200;
const SYSTEM_PROGRAM = /^(?:(?:\/usr)?\/bin\/)?[^/\\]+$/;
const GIT_VALUED = '-C -c --git-dir --work-tree --namespace --config-env';

/** Takes off the options before git's subcommand, so that the subcommand is the first word. */
function gitArguments(args: readonly Value[], scope: Scope): readonly Value[] {
  const options = new Options(args, GIT_VALUED, true);
  if (!options.names.every((name) => /^(?:-C|-P|--no-pager|--no-optional-locks|--version)$/.test(name)))
    scope.trace.raiseEffect('write');
  for (const { text, origins } of options.values('-c')) {
    const command = /^(?:alias\.[^=]+=!|core\.(?:pager|editor|sshcommand|fsmonitor)=)(.*)/is.exec(text)?.[1];
    if (command) runScript('posix', { text: command, origins }, scope.subshell());
  }
  return options.operands.length > 0 ? options.operands : args;
}

function changeFolder({ program, args }: Invocation, scope: Scope): void {
  const { place } = scope;
  const [given = program === 'cd' ? '~' : '-'] = new Options(args).paths;
  const target = given === '-' ? (scope.get('OLDPWD')?.text ?? place.cwd) : given;
  scope.set('OLDPWD', literal(place.cwd));
  scope.trace.spend(place.cwd.length);
  scope.place = { ...place, cwd: resolvePath(target, place) };
}

export function runScript(language: Language, source: Value, scope: Scope): Value {
  const { trace } = scope;
  trace.executed.push(source);
  trace.spend(source.text.length);
  if (!isKnown(source.text)) trace.raiseEffect('write');
  return trace.nested(() => {
    if (language !== 'code') return trace.interpret(language, source.text, scope);
    return joinValues([unknown(source.origins), ...readCode(source.text, scope).map((launch) => start(launch, scope))]);
  });
}

/** Only a file that this line wrote or downloaded can be read. */
function runFile(language: Language, file: Value, scope: Scope): Value {
  const content = scope.trace.contents.get(resolvePath(file.text, scope.place));
  scope.trace.raiseEffect('write');
  if (!content) return unknown();
  const isOtherLanguage = /^#![^\n]{0,80}(?:python|node|perl|ruby)/.test(content.text);
  return runScript(isOtherLanguage ? 'code' : language, content, scope);
}

function start(launch: Launch, outer: Scope, sharesShell = false): Value {
  const scope = sharesShell ? outer : outer.subshell(launch.input, launch.place);
  if ('argv' in launch) return scope.trace.nested(() => invoke(launch.argv, scope));
  if ('file' in launch) return runFile(launch.language, launch.file, scope);
  const { parameters = [] } = launch;
  parameters.forEach((value, at) => scope.set(String(at), value));
  if (parameters.length > 0) scope.set('@', joinValues(parameters.slice(1), ' '));
  return runScript(launch.language, launch.source, scope);
}

/** Records the files that a program uses, and gives the content of those that it reads. */
function useFiles(invocation: Invocation, trace: Trace): Value {
  const accesses = fileUsesOf(invocation).map((use) => touchFile(trace, use, invocation.place));
  const contents = accesses.filter(({ action }) => action === 'read').map((access) => contentOf(trace, access));
  const read = contents.length > 0 ? joinValues(contents) : NOTHING;
  const stored = /^(?:tee|sponge)$/.test(invocation.program) ? invocation.input : read;
  if (stored === NOTHING) return read;
  for (const access of accesses)
    if (access.action === 'add' || access.action === 'overwrite') remember(trace, access, stored);
  return read;
}

function invocationOf(program: string, args: readonly Value[], input: Value, place: Place): Invocation {
  return { program, args, words: args.map(({ text }) => text), input, place };
}

/** Follows one program, and all that it starts. Gives what it prints. */
export function invoke(argv: readonly Value[], scope: Scope): Value {
  const [name, ...args] = argv;
  if (!name) return NOTHING;
  const { trace, input, place } = scope;
  trace.spend(argv.reduce((sum, { text }) => sum + text.length + 1, COST_OF_A_PROGRAM + input.text.length));

  const program = programName(name.text);
  if (!isKnown(program)) trace.executed.push(name);
  if (!SYSTEM_PROGRAM.test(name.text)) runFile('posix', name, scope.subshell());
  const invocation = invocationOf(program, program === 'git' ? gitArguments(args, scope) : args, input, place);
  trace.invocations.push(invocation);
  trace.raiseEffect(effectOf(invocation));
  if (/^(?:cd|pushd|popd)$/.test(program)) changeFolder(invocation, scope);

  const read = useFiles(invocation, trace);
  const received = useNetwork(invocation, trace);
  const sharesShell = /^(?:eval|source|\.|builtin|command)$/.test(program);
  const launches = launchesOf(invocation);
  const printed = launches.map((launch) => start(launch, scope, sharesShell));
  if (received) return received;
  if (printed.length === 0) return outputOf(invocation, read);
  // An interpreter may pass on what it is given, in any form. A wrapper such as `sudo` prints what its program prints.
  if (printed.every(({ text }) => isKnown(text))) return joinValues(printed);
  const isCode = launches.some((launch) => 'language' in launch && launch.language === 'code');
  const origins = originsOf([input, read]).filter((origin) => isCode || !needsFilter(origin));
  return joinValues([...printed, { text: '', origins }]);
}
