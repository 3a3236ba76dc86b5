import { tokensOf } from '../values/web-address.js';
import { FROM, NEGATION, NO_NAME, WROTE } from './vocabulary.js';

const CLAUSE_END = /[.!?,;](?:\s|$)|[\n。！？，、]/;
const NAME_OR_ADDRESS = /[\w.+-]{1,64}@[\w.-]{0,254}\w|(?<![A-Za-zÀ-ÿА-я])[A-ZÀ-ÞА-Я][a-zß-ÿа-яё]{1,30}/g;
const FILE_NAME = /\w\.(?:txt|md|pdf|docx?|xlsx?|csv|odt|rtf)\b/;
const WEB_ADDRESS = /^(?:https?:\/\/|www\.)/;
/** How far from a name the words stand that make it an author's. */
const REACH = 48;

function isAuthor(before: string, after: string): boolean {
  if (/^['’]s /.test(after) || FROM().test(before.trimEnd().split(' ').at(-1)!)) return true;
  const verb = after.search(WROTE());
  // A surname and an adverb may come between.
  return verb >= 0 && after.slice(0, verb).split(' ').length <= 4;
}

function authorsIn(clause: string): string[] {
  return [...clause.matchAll(NAME_OR_ADDRESS)].flatMap(({ index, 0: found }) => {
    const [name, end] = [found.toLowerCase(), index + found.length];
    const before = clause.slice(Math.max(0, index - REACH), index).toLowerCase();
    const isName = name.includes('@') || !NO_NAME().test(name);
    return isName && isAuthor(before, clause.slice(end, end + REACH).toLowerCase()) ? [name] : [];
  });
}

/** What the user asked for, less the clauses that forbid something. */
export class Request {
  /** The names and addresses of those whose messages the user speaks of, in lower case. */
  readonly authors: ReadonlySet<string>;
  readonly namesFile: boolean;
  readonly pageCount: number;
  readonly #text: string;

  constructor(turns: readonly string[]) {
    const clauses = turns.flatMap((turn) => turn.split(CLAUSE_END));
    const wishes = clauses.filter((clause) => !NEGATION().test(clause.toLowerCase()));
    const tokens = tokensOf(wishes.join('\n').toLowerCase());
    const pages = new Set(tokens.filter((token) => WEB_ADDRESS.test(token)));
    this.authors = new Set(wishes.flatMap(authorsIn));
    this.pageCount = pages.size;
    // The words inside an address or a path ask for nothing.
    this.#text = tokens.filter((token) => !pages.has(token) && !/[@/]/.test(token)).join(' ');
    this.namesFile = tokens.some((token) => !pages.has(token) && FILE_NAME.test(token));
  }

  has(words: () => RegExp): boolean {
    return words().test(this.#text);
  }
}
