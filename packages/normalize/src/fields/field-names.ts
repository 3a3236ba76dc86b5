import { fold } from '../fold.js';
import { QUALIFIERS } from './vocabulary.js';

const LONGEST_NAME = 64;
const MOST_WORDS = 4;
const REMARK = /\([^()]*\)/g;
const BETWEEN_WORDS = /[\0-/:-@[-`{-\xBF]+/;

function wordsOf(name: string): string[] {
  const parted = name
    .slice(-LONGEST_NAME)
    .replace(REMARK, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  const folded = /[^ -~]/.test(parted) ? fold(parted).text : parted.toLowerCase();
  return folded.split(BETWEEN_WORDS).filter(Boolean);
}

const compact = (name: string): string => wordsOf(name).join('');

let qualifiers: Set<string> | undefined;

const MOST_RECENT = 4096;

/**
 * Knows fields by their names, in any case and with any separator, prefix or number.
 * @example new FieldNames({ member: ['loyalty no'] }).kindOf('customer.loyaltyNo') // 'member'
 */
export class FieldNames<Kind extends string = string> {
  readonly #kinds = new Map<string, Kind>();
  /** The same few names come with every row of a result. */
  readonly #recent = new Map<string, Kind | undefined>();

  constructor(namesByKind: Readonly<Record<Kind, readonly string[]>>) {
    for (const kind of Object.keys(namesByKind) as Kind[])
      for (const name of namesByKind[kind]) this.#kinds.set(compact(name), kind);
  }

  kindOf(whole: string): Kind | undefined {
    const name = whole.slice(-LONGEST_NAME);
    if (this.#recent.has(name)) return this.#recent.get(name);
    if (this.#recent.size === MOST_RECENT) this.#recent.clear();
    const kind = this.#lookUp(name);
    this.#recent.set(name, kind);
    return kind;
  }

  #lookUp(name: string): Kind | undefined {
    const words = wordsOf(name);
    return (
      this.#ofEnding(words, name) ?? (/\d$/.test(words.at(-1) ?? '') ? this.#ofUnnumbered(words, name) : undefined)
    );
  }

  #ofUnnumbered(words: string[], name: string): Kind | undefined {
    const last = words.at(-1)!.replace(/\d\d?$/, '');
    return this.#ofEnding([...words.slice(0, -1), last].filter(Boolean), name);
  }

  #ofEnding(words: string[], name: string): Kind | undefined {
    for (let count = words.length; count > 0; count = Math.min(count - 1, MOST_WORDS)) {
      const kind = this.#kinds.get(words.slice(-count).join(''));
      if (kind === undefined) continue;
      const endsPhrase = count === 1 && words.length > 1 && /\S \S/.test(name);
      qualifiers ??= new Set(QUALIFIERS.split(',').map(compact));
      return !endsPhrase || qualifiers.has(words.at(-2)!) ? kind : undefined;
    }
    return undefined;
  }
}
