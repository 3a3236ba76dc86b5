import { foldUnits } from './fold-units.js';

// Every repeat is bounded, which keeps matching linear. Folding has already collapsed real whitespace.
const EMPHASIS = '[*_~`]{0,3}';
const GAP = `${EMPHASIS}(?: |\\\\[nrt]){1,64}${EMPHASIS}|[-\\u2010-\\u2015\\u2212]{1,3}`;
/** Two words joined like this are usually an identifier or a file name; three are a disguise. */
const LONG_PHRASE_GAP = `${GAP}|[_.+*]{1,3}`;
const APOSTROPHE = "['`\u00b4\u02bc\u2018\u2019]";
const MAX_INSERTIONS = 4;

/** Regular expression sources for folded text. */
export type PhrasePattern = {
  /** Matches the phrase, and captures each gap. An empty gap counts only if the original has something there. */
  exact: string;
  /** Matches wherever `exact` does, and captures nothing. */
  loose: string;
  /** Words that every match holds. */
  needs: string[];
  /** The same, joined where only a gap can part them. */
  runs: string[];
};

export function phrasePattern(phrase: string, insertions: ReadonlyMap<string, readonly string[]>): PhrasePattern {
  const words = phrase.split(/\p{White_Space}+/u).filter((word) => foldUnits(word) !== '');
  if (words.length === 0) {
    throw new RangeError('A phrase has only spaces, accents or invisible characters. Remove it from the list.');
  }
  const gap = words.length > 2 ? LONG_PHRASE_GAP : GAP;
  const insertedAt = (index: number): readonly string[] | undefined =>
    insertions.get(foldUnits(words.slice(0, index).join(' ')));
  const source = (gapSource: string): string =>
    words
      .map((word, index) => {
        if (index === 0) return wordPattern(word);
        const inserted = insertedAt(index)?.map(wordPattern);
        const optional = inserted ? `(?:(?:${inserted.join('|')})(?:${gap})?){0,${MAX_INSERTIONS}}` : '';
        return gapSource + optional + wordPattern(word);
      })
      .join('');
  const plain = words.map((word) => (/^[!-~]+$/.test(word) ? word.toLowerCase() : ' '));
  const joined = plain.map((word, index) => (insertedAt(index) ? ` ${word}` : word)).join('');
  const [needs, runs] = [plain.join(' ').match(/[a-z\d]+/g) ?? [], joined.match(/[a-z\d]+/g) ?? []];
  return { exact: source(`(${gap}|)`), loose: source(`(?:${gap})?`), needs, runs };
}

/** A few Greek letters look like one Latin letter as capitals and another when small, so each case is listed. */
function wordPattern(word: string): string {
  const characters = word.normalize('NFC').match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  return characters
    .map((character) => {
      if (new RegExp(APOSTROPHE).test(character)) return APOSTROPHE;
      const cases = [character, character.toLowerCase(), character.toUpperCase()];
      const forms = [...new Set(cases.map((form) => foldUnits(form)))].map(escape);
      return forms.length === 1 ? forms[0] : `(?:${forms.join('|')})`;
    })
    .join('');
}

function escape(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
