import { forEachChild } from 'unbash';
import type { Assignment, Command, ParsedScript, Redirection, SyntaxNode, While } from 'unbash';
import { steersPrograms } from '../programs/effect.js';
import { Options } from '../programs/options.js';
import { readFile, socketHostOf } from '../trace/files.js';
import { invoke } from '../trace/invoke.js';
import { writeOutput } from '../trace/redirect.js';
import { LimitError, type Scope, type ShellFunction } from '../trace/trace.js';
import { joinValues, literal, NOTHING, originsOf, splitValue, UNKNOWN, unknown, type Value } from '../trace/value.js';
import { parseBash } from './bash-parser.js';
import { Expander } from './posix-words.js';

const COST_OF_A_NODE = 10;
const PARSER_NESTING = 256;

const expander = new Expander((script, scope) => runParsed(script, scope.subshell()));

function runParsed(script: ParsedScript | undefined, scope: Scope): Value {
  if (script?.errors?.some(({ message }) => message.startsWith('maximum'))) throw new LimitError();
  if (!script || script.errors?.length) scope.trace.problems.add('syntax');
  return script ? scope.trace.nested(() => runAll(script.commands, scope)) : unknown();
}

function runAll(nodes: readonly (SyntaxNode | undefined)[], scope: Scope): Value {
  const outputs = nodes.map((node) => (node ? run(node, scope) : NOTHING));
  return outputs.length === 1 ? outputs[0]! : joinValues(outputs);
}

/** All branches are followed, since any may be taken. */
function runBranches([first, ...branches]: readonly (SyntaxNode | undefined)[], scope: Scope): Value {
  const output = runAll([first], scope);
  const { isConditional } = scope;
  scope.isConditional = true;
  const outputs = runAll(branches, scope);
  scope.isConditional = isConditional;
  return joinValues([output, outputs]);
}

function callFunction(definition: ShellFunction, parameters: readonly Value[], scope: Scope): Value {
  if (definition.isRunning) return unknown();
  const inner = scope.subshell();
  parameters.forEach((value, at) => inner.set(String(at + 1), value));
  if (parameters.length > 0) inner.set('@', joinValues(parameters, ' '));
  definition.isRunning = definition.wasCalled = true;
  const output = scope.trace.nested(() => run(definition.body, inner));
  definition.isRunning = false;
  scope.place = inner.place;
  return output;
}

function define(name: string, body: SyntaxNode, scope: Scope): void {
  const earlier = scope.trace.functions.get(name);
  if (earlier && !earlier.wasCalled) callFunction(earlier, [], scope.subshell());
  scope.trace.functions.set(name, { body, wasCalled: false, isRunning: false });
}

function assign({ name, value, append }: Assignment, scope: Scope): Value {
  const given =
    value.type === 'ArrayValue'
      ? joinValues(
          value.elements.flatMap((word) => expander.fields(word, scope)),
          ' ',
        )
      : expander.whole(value, scope);
  const separator = value.type === 'ArrayValue' ? ' ' : '';
  const before = scope.get(name);
  const after = append ? joinValues([before ?? unknown(), given], separator) : given;
  scope.trace.spend(after.text.length);
  const isInDoubt = scope.isConditional && !append && before?.text && before.text !== after.text;
  scope.set(name, isInDoubt ? unknown(originsOf([before, after])) : after);
  // Arithmetic runs a substitution that a value holds in a subscript.
  if (steersPrograms(name) || (given.text.includes('[') && /\$\(|`/.test(given.text))) scope.trace.raiseEffect('write');
  return { text: `${name}=${given.text}`, origins: given.origins };
}

function inputOf(redirect: Redirection, scope: Scope): Value | undefined {
  if (redirect.type === 'HereString') return expander.whole(redirect.target, scope);
  if (redirect.type === 'HereDoc') {
    const { parts, text } = redirect.body;
    return parts ? expander.joined(parts, scope) : literal(text);
  }
  if (redirect.operator !== '<' && redirect.operator !== '<>') return undefined;
  const path = expander.whole(redirect.target, scope).text;
  if (redirect.operator === '<>' || socketHostOf(path) !== undefined) scope.trace.raiseEffect('write');
  return readFile(scope.trace, path, scope.place);
}

function withRedirects(redirects: readonly Redirection[], scope: Scope, step: () => Value): Value {
  const { input, place } = scope;
  for (const redirect of redirects) scope.input = inputOf(redirect, scope) ?? scope.input;
  let output = step();
  scope.input = input;

  for (const redirect of redirects) {
    if (redirect.type !== 'Redirect' || redirect.operator === '<' || redirect.operator === '<>') continue;
    const path = expander.whole(redirect.target, scope).text;
    if (redirect.operator.endsWith('&') && /^(?:\d+-?|-)$/.test(path)) continue;
    const isErrors = redirect.descriptor?.type === 'FileDescriptor' && redirect.descriptor.value > 1;
    writeOutput(isErrors ? unknown() : output, path, redirect.operator.endsWith('>>'), scope.subshell(input, place));
    if (!isErrors) output = NOTHING;
  }
  return output;
}

function runCommand(command: Command, scope: Scope): Value {
  const { name, prefix, args, redirects } = command;
  const argv = [...(name ? [name] : []), ...args].flatMap((word) =>
    word.type === 'Assignment' ? [assign(word, scope)] : expander.fields(word, scope),
  );
  const environment = name ? scope.subshell() : scope;
  const settings = prefix.flatMap((word) => (word.type === 'Assignment' ? [assign(word, environment)] : []));
  if (settings.length > 0) {
    const words = settings.map(({ text }) => text);
    scope.trace.invocations.push({ program: 'export', args: settings, words, input: NOTHING, place: scope.place });
  }
  return withRedirects(redirects, scope, () => {
    if (argv[0]?.text === 'read') readLine(argv, scope);
    // `$(<file)` is the file's content.
    if (argv.length === 0) return redirects.length > 0 ? scope.input : NOTHING;
    const definition = scope.trace.functions.get(argv[0]!.text);
    // The program of that name is judged too, as the definition may not have been reached.
    if (definition)
      return joinValues([callFunction(definition, argv.slice(1), scope), { ...invoke(argv, scope), text: '' }]);
    if (settings.length === 0 || /^(?:cd|eval)$/.test(argv[0]!.text)) return invoke(argv, scope);
    environment.input = scope.input;
    return invoke(argv, environment);
  });
}

function readLine(argv: readonly Value[], scope: Scope): void {
  for (const name of new Options(argv.slice(1), '-d -p -n -t -u').paths) {
    scope.set(name, scope.input.text ? scope.input : unknown(scope.input.origins));
    if (steersPrograms(name)) scope.trace.raiseEffect('write');
  }
}

function runWhile({ clause, body }: While, scope: Scope): Value {
  const { input } = scope;
  const lines = splitValue(input, /\n/);
  const outputs = (lines.length > 0 ? lines : [input]).map((line) => {
    scope.input = line;
    return runAll([clause, body], scope);
  });
  scope.input = input;
  return joinValues(outputs);
}

/** Whether a function starts copies of itself side by side. */
function forks(name: string, node: SyntaxNode, isParallel: boolean): boolean {
  if (node.type === 'Command') return isParallel && node.name?.value === name;
  if (node.type === 'Function') return false;
  const branches =
    (node.type === 'Pipeline' && node.commands.length > 1) || (node.type === 'Statement' && !!node.background);
  let isFound = false;
  forEachChild(node, (child) => (isFound ||= forks(name, child, isParallel || branches)));
  return isFound;
}

function run(node: SyntaxNode, scope: Scope): Value {
  const { trace } = scope;
  trace.spend(COST_OF_A_NODE);
  switch (node.type) {
    case 'Command':
      trace.spend(node.end - node.pos);
      return runCommand(node, scope);
    case 'Statement':
      return run(node.command, node.background ? scope.subshell() : scope);
    case 'CompoundList':
      return trace.nested(() => runAll(node.commands, scope));
    case 'AndOr':
      return runBranches(node.commands, scope);
    case 'Pipeline':
      if (node.commands.length === 1) return runAll(node.commands, scope);
      return node.commands.reduce((input: Value, command) => run(command, scope.subshell(input)), scope.input);
    case 'Redirected':
      return withRedirects(node.redirects, scope, () => run(node.command, scope));
    case 'Subshell':
    case 'Coproc':
      return run(node.body, scope.subshell());
    case 'BraceGroup':
      return run(node.body, scope);
    case 'If':
      return runBranches([node.clause, node.then, ...node.elif, node.else], scope);
    case 'Elif':
      return runAll([node.clause, node.then], scope);
    case 'While':
      return runWhile(node, scope);
    case 'For':
    case 'Select': {
      const values = node.wordlist?.flatMap((word) => expander.fields(word, scope)) ?? [];
      if (steersPrograms(node.name.value)) trace.raiseEffect('write');
      const outputs = (values.length > 0 ? values : [unknown()]).map((value) => {
        scope.set(node.name.value, value);
        return run(node.body, scope);
      });
      return joinValues(outputs);
    }
    case 'Function':
      if (forks(node.name.value, node.body, false)) trace.problems.add('fork bomb');
      trace.raiseEffect('write');
      trace.spend(node.end - node.pos);
      define(node.name.value, node.body, scope);
      return NOTHING;
    case 'Case':
    case 'CaseItem':
    case 'ArithmeticFor': {
      const children: SyntaxNode[] = [];
      forEachChild(node, (child) => children.push(child));
      return runBranches(children, scope);
    }
    default:
      trace.spend(node.end - node.pos);
      expander.visit(node, scope);
      return NOTHING;
  }
}

/** The parser reads to the end once for each substitution that is left open, up to its own limit on nesting. */
function costOfParsing(source: string): number {
  const substitutions = source.match(/[$<>]\(/g)?.length ?? 0;
  return (Math.min(substitutions, PARSER_NESTING) * source.length) / 8;
}

/** A `<name>` that ends a command is a blank that was not filled in. No shell takes it for a redirection. */
const PLACEHOLDER = /<[a-z][\w-]{0,40}>(?=$|[\n;)]|[ \t]+(?:$|[\n;)|]|&&))/gi;

function parseWithPlaceholders(source: string, { trace }: Scope): ParsedScript {
  const script = parseBash(source);
  const filled = script.errors?.length ? source.replace(PLACEHOLDER, UNKNOWN) : source;
  if (filled === source) return script;
  trace.raiseEffect('write');
  trace.spend(costOfParsing(filled));
  return parseBash(filled);
}

/** Follows a Bash or POSIX script, and gives what it prints. */
export function runPosix(source: string, scope: Scope): Value {
  scope.trace.spend(costOfParsing(source));
  const output = runParsed(parseWithPlaceholders(source, scope), scope);
  scope.trace.spend(scope.trace.functions.size);
  // A trap or a later line may call what this one only defines.
  for (const definition of scope.trace.functions.values())
    if (!definition.wasCalled) callFunction(definition, [], scope.subshell());
  return output;
}
