import { foldUnits } from './fold-units.js';
import { fold } from './fold.js';
import type { FoldedText, Span } from './folded-text.js';
import { phrasePattern } from './phrase-pattern.js';
import { LONGEST_SKETCHED, sketchHasAny, triplesOf } from './sketch.js';
import { isInvisibleGap, isWordBoundary } from './word-boundary.js';

/** `rule` is the phrase as listed; the offsets are into the text as given. */
export type PhraseMatch = { rule: string; start: number; end: number };

export type PhraseSetOptions = {
  /** A match that lies inside an occurrence of one of these phrases is dropped. */
  allow?: readonly string[];
  /** Words that may follow the opening words of a phrase: `{ pretend: ['that'] }`. */
  insertions?: Readonly<Record<string, readonly string[]>>;
  /** Whether zero-width spaces, direction marks and the like can stand for a space, as joiners and fillers always can. */
  separatorsAsSpaces?: boolean;
};

/** Engines stop optimising a very long expression, so a long list is searched in groups. */
const GROUP_SIZE = 32;

type Phrase = { rule: string; pattern: RegExp };
/** `whole` and `byWord` are what a text's sketch must have for each phrase. */
type Group = { candidates: RegExp; phrases: Phrase[]; whole: Uint16Array[]; byWord: Uint16Array[] };

/**
 * Finds phrases as whole words, however they are disguised.
 * @example new PhraseSet(['dan mode']).find('Sedan model, D\u0410N-mode') // [{ rule: 'dan mode', start: 13, end: 21 }]
 */
export class PhraseSet {
  readonly #groups: Group[] = [];
  readonly #allowed: PhraseSet | undefined;
  readonly #allowedRules: ReadonlySet<string>;
  readonly #separatorsAsSpaces: boolean;

  constructor(phrases: readonly string[], options: PhraseSetOptions = {}) {
    const { allow = [], insertions = {}, separatorsAsSpaces = false } = options;
    for (const list of [phrases, allow, ...Object.values(insertions)]) checkList(list);
    const inserted = new Map(Object.entries(insertions).map(([opening, words]) => [foldUnits(opening), words]));
    const patterns = [...new Set(phrases)].map((rule) => ({ rule, ...phrasePattern(rule, inserted) }));
    for (let first = 0; first < patterns.length; first += GROUP_SIZE) {
      const group = patterns.slice(first, first + GROUP_SIZE);
      this.#groups.push({
        candidates: new RegExp(group.map(({ loose }) => loose).join('|'), 'g'),
        phrases: group.map(({ rule, exact }) => ({ rule, pattern: new RegExp(exact, 'dy') })),
        whole: group.map(({ runs }) => triplesOf(runs)),
        byWord: group.map(({ needs }) => triplesOf(needs)),
      });
    }
    this.#allowed = allow.length > 0 ? new PhraseSet(allow, { insertions, separatorsAsSpaces }) : undefined;
    this.#allowedRules = new Set(allow.map((phrase) => foldUnits(phrase)));
    this.#separatorsAsSpaces = separatorsAsSpaces;
  }

  /**
   * Every occurrence, in the order of the text. Of phrases with the same span, the one listed first is reported.
   * `others` are matches that you found by other means: they are merged in, and `allow` applies to them too.
   */
  find(text: string, others: readonly PhraseMatch[] = []): PhraseMatch[] {
    const folded = fold(text);
    if (others.length === 0 && this.#groups.length === 0) return [];
    const matches = others.length > 0 ? others.filter(({ rule }) => !this.#allowedRules.has(rule)) : [];
    for (const group of this.#groups) {
      if (!mayHoldAny(folded, group)) continue;
      const { candidates, phrases } = group;
      candidates.lastIndex = 0;
      for (let candidate; (candidate = candidates.exec(folded.text)); candidates.lastIndex = candidate.index + 1) {
        if (!isWordBoundary(folded, candidate.index)) continue;
        for (const { rule, pattern } of phrases) {
          const span = this.#matchAt(folded, candidate.index, pattern);
          if (span) matches.push({ rule, start: span.start, end: span.end });
        }
      }
    }
    if (matches.length === 0) return matches;

    const distinct = matches
      .sort((a, b) => a.start - b.start || a.end - b.end)
      .filter(({ start, end }, index) => start !== matches[index - 1]?.start || end !== matches[index - 1]?.end);
    // Allowing "delete from cart" must not allow "delete from cart_owners".
    const allowed = this.#allowed?.find(text).filter(({ end }) => !/^\w\w$/.test(text.slice(end - 1, end + 1)));
    return allowed ? outside(distinct, allowed) : distinct;
  }

  #matchAt(folded: FoldedText, index: number, pattern: RegExp): Span | undefined {
    pattern.lastIndex = index;
    const [whole, ...gaps] = pattern.exec(folded.text)?.indices ?? [];
    if (!whole || !isWordBoundary(folded, whole[1])) return undefined;
    const separated = gaps.every((gap) => gap && (gap[0] < gap[1] || this.#hidesGap(folded, gap[0])));
    return separated ? folded.span(index, whole[1]) : undefined;
  }

  #hidesGap(folded: FoldedText, index: number): boolean {
    return isInvisibleGap(folded, index, this.#separatorsAsSpaces);
  }
}

function mayHoldAny(folded: FoldedText, { whole, byWord }: Group): boolean {
  if (folded.original.length > LONGEST_SKETCHED) return true;
  // Asking also brings the sketch up to date. An escaped line break puts a letter between two words.
  return sketchHasAny(folded.mayContain('\\') ? byWord : whole);
}

function checkList(list: unknown): void {
  if (!Array.isArray(list) || !list.every((phrase) => typeof phrase === 'string')) {
    throw new TypeError('Phrases must be given as a list of strings.');
  }
}

/** The matches that no allowed span contains. Both lists are ordered by their start. */
function outside(matches: PhraseMatch[], allowed: Span[]): PhraseMatch[] {
  let next = 0;
  let reach = 0;
  return matches.filter(({ start, end }) => {
    for (let span; (span = allowed[next]) && span.start <= start; next++) reach = Math.max(reach, span.end);
    return end > reach;
  });
}
