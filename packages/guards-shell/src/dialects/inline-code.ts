import type { Launch } from '../programs/launches.js';
import { isLoopback } from '../programs/network.js';
import { contentOf, remember, touchFile } from '../trace/files.js';
import type { FileAction, Scope } from '../trace/trace.js';
import { isKnown, joinValues, literal, UNKNOWN, unknown, type Value } from '../trace/value.js';

// Python, JavaScript, Perl, Ruby and PHP are not parsed. Their strings are set aside, so that what a string mentions is
// not taken for code, and the calls that remain are looked up by name.
const STRING = '\uE004';
const MAX_ARGUMENTS = 400;

const CALLS: readonly [RegExp, FileAction | 'run' | 'open'][] = [
  [/^(?:system|popen|Popen|exec|execSync|execFile(?:Sync)?|spawn(?:Sync)?|shell_exec|passthru|execute|script)$/, 'run'],
  [/^(?:run|call|check_call|check_output|getoutput|execv?p?|execl|qx)$/, 'run'],
  [
    /^(?:rmtree|remove_tree|rm|rmSync|rm_r|rm_rf|rmdir|rmdirSync|removedirs|removeSync|unlink|unlinkSync|remove)$/,
    'delete',
  ],
  [/^(?:writeFile|writeFileSync|write_text|write_bytes|file_put_contents|createWriteStream|truncate)$/, 'overwrite'],
  [/^(?:appendFile|appendFileSync)$/, 'add'],
  [
    /^(?:readFile|readFileSync|read_text|read_bytes|file_get_contents|createReadStream|read|copy|copyfile|copytree)$/,
    'read',
  ],
  [/^(?:rename|renameSync|move)$/, 'move'],
  [/^(?:open|fopen|openSync|write)$/, 'open'],
];

const CALL = /(?<![\w$])([a-zA-Z_]\w*)(?:\(| (?=\uE004))/g;
const HOME = /\b(?:Path\.home\(\)|homedir\(\)|Dir\.home|env\.HOME\b|ENV\{HOME\})/g;
const USES_NETWORK =
  /\b(?:urlopen|urlretrieve|requests\.\w+|httpx\.\w+|fetch|axios|https?\.(?:get|request)|Net::HTTP|LWP|socket)\b/;
const EVALUATES = /(?<![.\w])(?:exec|eval|Function|instance_eval)\b|\brunIn\w+Context\b/;
const DECODES =
  /\b(?:b(?:64|32|85)decode|atob|decode_base64|decode64|base64_decode|fromhex|unhexlify|decompress|marshal)\b/;
const SENDS = /\b(?:post|put|send|sendall|body|data|files|post_form)\b/;
const READS_INPUT = /\bstdin\b|\breadFileSync\(0\b/i;
const WHOLE_ENVIRONMENT = /\b(?:os\.environ|process\.env)(?![.[\w])|\bENV\.to_h|%ENV/;

class Program {
  readonly strings: string[] = [];
  /** The code, with each string replaced by its number. */
  readonly outline: string;
  /** Backquotes run a command in Perl, Ruby and PHP. */
  readonly backquoted: string[] = [];
  readonly #variables = new Map<string, string>();

  constructor(source: string) {
    const pieces: string[] = [];
    const opening = /"""|'''|["'`]|(?<=^|\s)(?:#|\/\/) /g;
    let end = 0;
    for (let match = opening.exec(source); match; match = opening.exec(source)) {
      const isComment = match[0].endsWith(' ');
      const closing = isComment ? '\n' : match[0];
      let at = opening.lastIndex;
      while (at < source.length && !source.startsWith(closing, at)) at += source[at] === '\\' ? 2 : 1;
      const text = source.slice(opening.lastIndex, at);
      if (closing === '`') this.backquoted.push(text);
      pieces.push(source.slice(end, match.index), isComment ? '\n' : this.#keep(text));
      end = opening.lastIndex = at + closing.length;
    }
    const home = this.#keep('~');
    this.outline = [...pieces, source.slice(end)].join('').replaceAll(HOME, home);
    for (const [, name, value] of this.outline.matchAll(/(?<![\w.])(\w+) ?= ?([^=;\n][^;\n]{0,200})/g))
      if (value!.includes(STRING)) this.#variables.set(name!, value!);
  }

  #keep(text: string): string {
    return `${STRING}${this.strings.push(text.replace(/\\(["'\\])/g, '$1')) - 1}${STRING}`;
  }

  stringsIn(expression: string): string[] {
    const named = expression.replace(
      /^ ?\$?(\w+)(?=$|[ ,/+])/,
      (all, name: string) => this.#variables.get(name) ?? all,
    );
    return [...named.matchAll(/\uE004(\d+)\uE004/g)].map(([, at]) => this.strings[Number(at)] ?? '');
  }

  /** The path that an expression such as `join(home, 'a')` builds. */
  pathIn(expression: string): string | undefined {
    const strings = this.stringsIn(expression).filter((text) => !/^(?:node:)?(?:os|fs|path)$/.test(text));
    if (strings.length === 0) return undefined;
    const path = strings.map((text) => (text === 'HOME' ? '~' : text)).join('/');
    const startsUnknown = /^(?:[\w.]+\()?[\w.]+(?:\(\))? ?[,+/]/.test(expression) && !path.startsWith('~');
    return (startsUnknown ? `${UNKNOWN}/${path}` : path).replace(/\$?\{[^{}]*\}/g, UNKNOWN);
  }

  argumentsAt(start: number): string[] {
    const found = [''];
    let depth = 0;
    for (const character of this.outline.slice(start, start + MAX_ARGUMENTS)) {
      if ('([{'.includes(character)) depth++;
      if (')]}'.includes(character) && --depth < 0) break;
      if (depth === 0 && character === ';') break;
      if (depth === 0 && character === ',') found.push('');
      else found[found.length - 1] += character;
    }
    return found;
  }

  /** In `Path('a').unlink()`, the path stands before the call. */
  receiverAt(end: number): string {
    const before = this.outline.slice(Math.max(0, end - 120), end);
    const statement = before.slice(
      Math.max(before.lastIndexOf('\n'), before.lastIndexOf(';'), before.lastIndexOf('=')) + 1,
    );
    return statement.endsWith('.') ? statement.slice(0, -1).trim() : '';
  }
}

function commandIn(program: Program, args: readonly string[]): Launch[] {
  const isList = args.some((arg) => arg.trimStart().startsWith('['));
  const words = (isList ? args.slice(0, 2) : args.slice(0, 1)).flatMap((arg) => program.stringsIn(arg));
  if (words.length === 0) return [];
  if (isList) return [{ argv: words.map(literal) }];
  return [{ language: 'posix', source: literal(words.join(UNKNOWN).replace(/\$?\{[^{}]+\}/g, UNKNOWN)) }];
}

function actionOfOpen(name: string, mode = ''): FileAction {
  if (/^(?:a[bt+]*|>>)$/.test(mode)) return 'add';
  return name === 'write' || /^(?:w[bt+]*|>)$/.test(mode) ? 'overwrite' : 'read';
}

function followCalls(program: Program, { trace, place }: Scope): { launches: Launch[]; read: Value[] } {
  const launches: Launch[] = [];
  const read: Value[] = [];
  for (const { 0: call, 1: name = '', index } of program.outline.matchAll(CALL)) {
    const kind = CALLS.find(([pattern]) => pattern.test(name))?.[1];
    if (!kind) continue;
    const receiver = program.receiverAt(index);
    const args = program.argumentsAt(index + call.length);
    trace.spend(args.flatMap((arg) => program.stringsIn(arg)).reduce((sum, text) => sum + text.length, 100));
    // These names are also methods of lists, streams, databases and regular expressions.
    const isCommonName = /^(?:write|read|remove|copy|run|call|execute|exec|move)$/.test(name);
    const isOfModule = /(?:\b(?:os|File|IO|shutil|subprocess|sp|cp|fs|child_process)|\uE004\))$/.test(receiver);
    if (isCommonName && !isOfModule && (receiver !== '' || name !== 'exec')) continue;
    if (isCommonName && /\bopen\(/.test(receiver)) continue;
    if (kind === 'run') {
      launches.push(...commandIn(program, args));
      continue;
    }
    const isMethodOfPath = /_(?:text|bytes)$/.test(name) || args[0] === '';
    const path = program.pathIn(isMethodOfPath ? receiver : args[0]!);
    if (path === undefined || path.includes('\n')) continue;
    const action = kind === 'open' ? actionOfOpen(name, program.stringsIn(args[1] ?? '')[0]) : kind;
    const access = touchFile(trace, { action, path, isRecursive: action === 'delete' && isKnown(path) }, place);
    if (action === 'read') read.push(contentOf(trace, access));
    else if (name !== 'truncate') remember(trace, access, unknown());
  }
  return { launches, read };
}

/** Records what an inline program does to files and the network, and gives the commands that it runs. */
export function readCode(source: string, scope: Scope): Launch[] {
  const { trace, input } = scope;
  const program = new Program(source);
  const { outline, strings } = program;
  const { launches, read } = followCalls(program, scope);
  trace.code.push(outline);

  const urls = strings.filter((text) => /^(?:https?:\/\/|\d+\.\d+\.\d+\.\d+$)/.test(text));
  const isOnline = USES_NETWORK.test(outline) && !urls.every(isLoopback);
  if (isOnline && WHOLE_ENVIRONMENT.test(outline)) trace.sent.push(unknown(['secret']));
  const given = input.text !== '' || READS_INPUT.test(outline) ? [input] : [];
  if (isOnline && SENDS.test(outline)) trace.sent.push(joinValues([...given, ...read]));
  if (EVALUATES.test(outline)) {
    if (isOnline) trace.executed.push(unknown(['download']));
    if (DECODES.test(outline) || strings.includes('base64')) trace.executed.push(unknown(['decoded']));
    trace.executed.push(unknown(input.origins));
  }
  const isJavaScript = /\b(?:const|let|require|console|import|await)\b|=>/.test(outline);
  const backquoted = isJavaScript ? [] : program.backquoted;
  return [...launches, ...backquoted.map((text): Launch => ({ language: 'posix', source: literal(text) }))];
}
