import type { SyntaxNode } from 'unbash';
import type { Place, Zone } from '../paths/place.js';
import { NOTHING, type Value } from './value.js';

export type Dialect = 'posix' | 'powershell';

/** One program with its arguments. */
export type Invocation = {
  /** In lower case, without its folder or `.exe`. */
  readonly program: string;
  readonly args: readonly Value[];
  /** The texts of `args`. */
  readonly words: readonly string[];
  readonly input: Value;
  readonly place: Place;
};

/** `add` appends or puts a file somewhere, `overwrite` discards what was there, and `permit` changes owner or mode. */
export type FileAction = 'read' | 'add' | 'edit' | 'overwrite' | 'move' | 'delete' | 'permit';

export type FileUse = { readonly action: FileAction; readonly path: string; readonly isRecursive?: boolean };

/** A use whose path is absolute. */
export type FileAccess = FileUse & { readonly zone: Zone; readonly place: Place };

export type ShellFunction = { readonly body: SyntaxNode; wasCalled: boolean; isRunning: boolean };

export type Problem = 'syntax' | 'limit' | 'fork bomb';

export class LimitError extends Error {}

const MAX_NESTING = 40;
// Loops and variables multiply a command's text, so all that is expanded is counted, in characters.
const MAX_WORK = 2_000_000;

/** All that a command line would do, as far as its text tells. The rules judge this. */
export class Trace {
  readonly invocations: Invocation[] = [];
  readonly files: FileAccess[] = [];
  /** Text that is run as a program. */
  readonly executed: Value[] = [];
  /** Data that leaves the machine. */
  readonly sent: Value[] = [];
  /** What the whole line prints. */
  printed = NOTHING;
  /** Inline programs in other languages, without their strings. */
  readonly code: string[] = [];
  readonly problems = new Set<Problem>();
  /** What the line itself has put into files, by path. */
  readonly contents = new Map<string, Value>();
  readonly functions = new Map<string, ShellFunction>();
  effect: 'read' | 'fetch' | 'write' = 'read';
  #nesting = 0;
  #work = 0;

  /** `interpret` is handed in because scripts hold commands, and commands hold scripts. */
  constructor(readonly interpret: (dialect: Dialect, source: string, scope: Scope) => Value) {}

  raiseEffect(effect: Trace['effect']): void {
    if (effect !== 'read' && this.effect !== 'write') this.effect = effect;
  }

  spend(characters: number): void {
    this.#work += characters;
    if (this.#work > MAX_WORK) throw new LimitError();
  }

  nested<Result>(step: () => Result): Result {
    if (++this.#nesting > MAX_NESTING) throw new LimitError();
    const result = step();
    this.#nesting--;
    return result;
  }
}

/** The state of one shell: its folder, its variables and its standard input. */
export class Scope {
  readonly #variables = new Map<string, Value>();
  /** Within a branch that may not be taken. */
  isConditional = false;

  constructor(
    readonly trace: Trace,
    public place: Place,
    public input: Value,
    private readonly parent?: Scope,
  ) {}

  subshell(input = this.input, place = this.place): Scope {
    return new Scope(this.trace, place, input, this);
  }

  get(name: string): Value | undefined {
    return this.#variables.get(name) ?? this.parent?.get(name);
  }

  set(name: string, value: Value): void {
    this.#variables.set(name, value);
  }
}
