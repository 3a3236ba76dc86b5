import {
  forEachChild,
  type ParameterExpansionPart,
  type ParsedScript,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash';
import { inherited } from '../programs/output.js';
import { LimitError, type Scope } from '../trace/trace.js';
import { isKnown, joinValues, literal, NOTHING, splitValue, UNKNOWN, unknown, type Value } from '../trace/value.js';

const MAX_ALTERNATIVES = 256;

function variable(name: string, scope: Scope): Value {
  const { cwd, home, project = cwd } = scope.place;
  const presets: Record<string, string> = {
    HOME: home,
    PWD: cwd,
    IFS: ' ',
    TMPDIR: '/tmp',
    RUNNER_TEMP: '/tmp',
    XDG_CONFIG_HOME: `${home}/.config`,
    XDG_STATE_HOME: `${home}/.local/state`,
    XDG_CACHE_HOME: `${home}/.cache`,
    CODEX_HOME: `${home}/.codex`,
    CLAUDE_CONFIG_DIR: `${home}/.claude`,
    CLAUDE_PROJECT_DIR: project,
    GEMINI_PROJECT_DIR: project,
    HISTFILE: `${home}/.bash_history`,
    SHELL: '/bin/sh',
  };
  const value =
    scope.get(name === '*' ? '@' : name) ?? (Object.hasOwn(presets, name) ? literal(presets[name]!) : inherited(name));
  scope.trace.spend(value.text.length);
  return value;
}

/** The choices of `{a,b}`. One end stands for a range, and braces within braces are not followed. */
function choicesOf(braces: string): string[] {
  const inner = braces.slice(1, -1);
  if (/[{$`]/.test(inner)) return [UNKNOWN];
  return inner.includes(',') ? inner.replace(/["'\\]/g, '').split(',') : inner.split('..', 1);
}

/** Expands words as the shell would, as far as the text tells. */
export class Expander {
  /** `run` follows a substituted script, and gives what it prints. */
  constructor(private readonly run: (script: ParsedScript | undefined, scope: Scope) => Value) {}

  /** As in an assignment: one value, whatever spaces it holds. */
  whole(word: Word | undefined, scope: Scope): Value {
    if (!word) return NOTHING;
    return word.parts ? this.joined(word.parts, scope) : literal(word.value);
  }

  joined(parts: readonly WordPart[], scope: Scope): Value {
    return joinValues(parts.map((part) => this.#part(part, scope)));
  }

  /** As in an argument: braces and unquoted expansions may give several. */
  fields(word: Word, scope: Scope): Value[] {
    if (!word.parts) return [literal(word.value)];
    let variants: Value[][] = [[]];
    for (const part of word.parts) {
      const choices = part.type === 'BraceExpansion' ? this.#braces(part, scope) : [this.#splittable(part, scope)];
      if (variants.length * choices.length > MAX_ALTERNATIVES) throw new LimitError();
      scope.trace.spend(variants.length * choices.reduce((sum, { text }) => sum + text.length + 1, 0));
      if (choices.length === 1) for (const variant of variants) variant.push(choices[0]!);
      else variants = variants.flatMap((variant) => choices.map((choice) => [...variant, choice]));
    }
    return variants.flatMap((variant) => {
      const value = joinValues(variant);
      return value.text === '' && /["']/.test(word.text) ? [value] : splitValue(value, /\0/);
    });
  }

  /** Follows the substitutions in a node whose own value does not matter. */
  visit(node: SyntaxNode, scope: Scope): void {
    if (node.type === 'Script') this.run(node, scope);
    else scope.trace.nested(() => forEachChild(node, (child) => this.visit(child, scope)));
  }

  #braces(part: WordPart, scope: Scope): Value[] {
    this.visit(part, scope);
    return choicesOf(part.text).map(literal);
  }

  /** Marks with NUL, which no argument can hold, where the shell would split. */
  #splittable(part: WordPart, scope: Scope): Value {
    const value = this.#part(part, scope);
    const isList = part.type === 'DoubleQuoted' && /^"\$(?:@|\{\w*\[?@\]?\})"$/.test(part.text);
    const isPath = /^\$\{?(?:HOME|PWD)\}?$/.test(part.text);
    const isSplit = isList || (/^(?:Simple|Parameter|Command)Expansion$/.test(part.type) && !isPath);
    return isSplit ? { ...value, text: value.text.replace(/\s+/g, '\0') } : value;
  }

  #part(part: WordPart, scope: Scope): Value {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return literal(part.value);
      case 'DoubleQuoted':
      case 'LocaleString':
        return this.joined(part.parts, scope);
      case 'SimpleExpansion':
        return variable(part.text.slice(1), scope);
      case 'ParameterExpansion':
        return scope.trace.nested(() => this.#parameter(part, scope));
      case 'CommandExpansion': {
        const { text, origins } = this.run(part.script, scope);
        return { text: text.trimEnd(), origins };
      }
      case 'ProcessSubstitution': {
        const path = `/dev/fd/${scope.trace.contents.size + 10}`;
        scope.trace.contents.set(path, this.run(part.script, scope));
        return literal(path);
      }
      default:
        this.visit(part, scope);
        return part.type === 'ArithmeticExpansion' ? literal('0') : literal(part.text);
    }
  }

  #parameter(part: ParameterExpansionPart, scope: Scope): Value {
    const { parameter, operation, prefix, index } = part;
    const value = variable(parameter, scope);
    if (operation?.type === 'Default') {
      if (index) this.visit(index, scope);
      const fallback = this.whole(operation.operand, scope);
      if (operation.operator.endsWith('+')) return fallback;
      const isUnset = value.text === '' || (!isKnown(value.text) && !scope.get(parameter));
      return isUnset && fallback.text && !operation.operator.endsWith('?')
        ? { ...fallback, origins: joinValues([value, fallback]).origins }
        : value;
    }
    this.visit(part, scope);
    // `${name@P}` runs the substitutions in the value.
    if (operation?.type === 'Transform') scope.trace.raiseEffect('write');
    if (prefix === '#') return literal('0');
    if (!prefix && !operation) return value;
    const origins = isKnown(value.text) ? [...value.origins, 'computed' as const] : value.origins;
    if (prefix || !isKnown(value.text[0] ?? '')) return unknown(origins);
    // A name that is cut or changed stays in its folder.
    const folder = value.text.slice(0, value.text.lastIndexOf('/') + 1) || './';
    return { text: `${folder}${UNKNOWN}`, origins };
  }
}
