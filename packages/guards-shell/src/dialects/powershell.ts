import { invoke } from '../trace/invoke.js';
import { writeOutput } from '../trace/redirect.js';
import type { Scope } from '../trace/trace.js';
import { inherited } from '../programs/output.js';
import { joinValues, literal, NOTHING, originsOf, unknown, type Value } from '../trace/value.js';
import { asPortable } from './powershell-commands.js';

const SEPARATOR = /\r?\n|;|&&|\|\||(?<=\S ?)&(?=\s)/y;
const REDIRECT = /[\d*]?(>>?)(&\d)?/y;
const VARIABLE = /\$(?:\{([^{}]{1,80})\}|((?:env:)?\w+))|%(\w{2,40})%/iy;
const ASSIGNMENT = /\$((?:env:)?\w+)[ \t]*\+?=[ \t]*/iy;
const COMMENT = /#[^\n]*/y;
const SPACE = /(?:[ \t,]|`\r?\n|\r(?!\n))+/y;
const CLOSING: Record<string, string> = { '(': ')', '{': '}' };

/** Reads the common core of PowerShell and `cmd`: commands, pipes, quotes, variables, groups and redirections. */
class Reader {
  #at = 0;

  constructor(private readonly source: string) {}

  statements(scope: Scope, closing?: string): Value {
    const outputs: Value[] = [];
    while (this.#at < this.source.length && this.#next !== closing) {
      if (this.#take(SPACE) ?? this.#take(SEPARATOR) ?? this.#take(COMMENT)) continue;
      if (this.#next === ')' || this.#next === '}') {
        scope.trace.problems.add('syntax');
        this.#at++;
        continue;
      }
      const name = this.#take(ASSIGNMENT)?.[1]?.toLowerCase();
      const output = this.#pipeline(scope);
      if (name === undefined) outputs.push(output);
      else scope.set(name, output);
      if (name?.startsWith('env:')) scope.trace.raiseEffect('write');
    }
    if (closing && this.source[this.#at++] !== closing) scope.trace.problems.add('syntax');
    return joinValues(outputs);
  }

  get #next(): string {
    return this.source[this.#at] ?? '';
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.source) ?? undefined;
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #pipeline(scope: Scope): Value {
    let output = this.#command(scope);
    while (this.#take(/\|(?!\|)\s*/y)) {
      const piped = scope.subshell(output);
      piped.set('_', output);
      output = this.#command(piped);
    }
    return output;
  }

  #command(scope: Scope): Value {
    const isCalled = this.#take(/[&.][ \t]+|&(?!&)/y) !== undefined;
    const isExpression = !isCalled && /^[$("'[@{\d]/.test(this.#next);
    const argv: Value[] = [];
    const targets: [path: string, isAppended: boolean][] = [];
    for (this.#take(SPACE); !/^[\r\n;|&)}#]?$/.test(this.#next); this.#take(SPACE)) {
      const redirect = this.#take(REDIRECT);
      if (!redirect) argv.push(this.#word(scope));
      else if (!redirect[2]) {
        this.#take(SPACE);
        targets.push([this.#word(scope).text, redirect[1] === '>>']);
      }
    }
    const output = isExpression ? evaluate(argv, scope) : invoke(asPortable(argv, scope.input), scope);
    for (const [path, isAppended] of targets)
      if (!/^(?:nul)?$/i.test(path)) writeOutput(output, path, isAppended, scope);
    return output;
  }

  #word(scope: Scope): Value {
    const pieces: Value[] = [];
    while (!/^[\s,;|&)}>]?$/.test(this.#next) || /^[^ \t\r\n\S]$/.test(this.#next)) pieces.push(this.#piece(scope));
    const value = joinValues(pieces);
    // A method of .NET may do anything.
    if (/::|\.\w+\(/.test(value.text)) scope.trace.raiseEffect('write');
    if (/\.download(?:string|data)\(/i.test(value.text)) return unknown(['download']);
    if (/frombase64string\(/i.test(value.text)) return unknown(['decoded']);
    return value;
  }

  #piece(scope: Scope): Value {
    const opening = this.#take(/@["']\r?\n|["']/y)?.[0];
    if (opening) return this.#quoted(opening, scope);
    const isMethod = /\w/.test(this.source[this.#at - 1] ?? '');
    const bracket = this.#take(/[$@]?([({])/y);
    if (bracket && bracket[0] !== '${') {
      const output = scope.trace.nested(() => this.statements(scope, CLOSING[bracket[1]!]));
      return isMethod ? joinValues([literal('('), output, literal(')')]) : output;
    }
    if (bracket) this.#at -= 2;
    return this.#variable(scope) ?? this.#character();
  }

  #character(): Value {
    if (this.#next === '`') this.#at++;
    return literal(this.#take(/[\w\\/:.-]+/y)?.[0] ?? this.source[this.#at++] ?? '');
  }

  #quoted(opening: string, scope: Scope): Value {
    const quote = opening.includes('"') ? '"' : "'";
    const closing = opening.length > 1 ? `\n${quote}@` : quote;
    const pieces: Value[] = [];
    while (this.#at < this.source.length && !this.source.startsWith(closing, this.#at)) {
      if (quote === "'") pieces.push(literal(this.source[this.#at++]!));
      else if (this.#take(/\$\(/y)) pieces.push(scope.trace.nested(() => this.statements(scope, ')')));
      else pieces.push(this.#variable(scope) ?? this.#character());
    }
    if (this.#at >= this.source.length) scope.trace.problems.add('syntax');
    this.#at += closing.length;
    return joinValues(pieces);
  }

  #variable(scope: Scope): Value | undefined {
    const match = this.#take(VARIABLE);
    if (!match) return undefined;
    const name = (match[1] ?? match[2] ?? `env:${match[3]}`).toLowerCase();
    const value = scope.get(name) ?? preset(name.replace(/^env:/, ''), scope) ?? inherited(name);
    scope.trace.spend(value.text.length);
    return value;
  }
}

function preset(name: string, { place: { home, cwd } }: Scope): Value | undefined {
  const values = new Map([
    ['home', home],
    ['userprofile', home],
    ['pwd', cwd],
    ['temp', '/tmp'],
    ['tmp', '/tmp'],
    ['appdata', `${home}/AppData/Roaming`],
    ['localappdata', `${home}/AppData/Local`],
    ['profile', `${home}/Documents/PowerShell/profile.ps1`],
    ['windir', 'C:/Windows'],
    ['systemroot', 'C:/Windows'],
    ['systemdrive', 'C:'],
    ['programfiles', 'C:/Program Files'],
    ['programdata', 'C:/ProgramData'],
    ['null', ''],
    ['true', 'true'],
    ['false', 'false'],
  ]);
  return values.has(name) ? literal(values.get(name)!) : undefined;
}

function evaluate(terms: readonly Value[], { trace }: Scope): Value {
  const value = joinValues(terms.filter(({ text }) => text !== '+'));
  if (/^\[scriptblock\]::create/i.test(value.text)) trace.executed.push(unknown(originsOf(terms)));
  if (terms.some(({ text }) => text.includes('='))) trace.raiseEffect('write');
  return terms.length > 0 ? value : NOTHING;
}

/** Follows a PowerShell script, and gives what it prints. */
export const runPowerShell = (source: string, scope: Scope): Value => new Reader(source).statements(scope);
