/** What parts a sentence from the next. */
export const SENTENCE_BREAK = 1;
export const PARAGRAPH_BREAK = 2;
/** The edge of a string in JSON or the like. No finding crosses it. */
export const FIELD_BREAK = 3;

export const MAX_TOKENS = 96;
export const MAX_WORD_LETTERS = 48;

/** One sentence, as tokens over a stream of folded letters. The reader refills a single instance. */
export class Sentence {
  /** Offsets in the text as given. */
  start = 0;
  end = 0;
  breakAfter = 0;
  /** The text is JSON or the like. */
  inData = false;

  tokenCount = 0;
  /** Words of several letters, with two characters of an unspaced script counting as one. */
  words = 0;
  readonly hashes = new Int32Array(MAX_TOKENS + 1);
  /** The hash of a token's first five letters. */
  readonly stems = new Int32Array(MAX_TOKENS + 1);
  /** The sign that a token is, or 0 for a word. */
  readonly signs = new Uint16Array(MAX_TOKENS + 1);
  /** Where each token's letters end in `letters`. */
  readonly ends = new Int32Array(MAX_TOKENS + 1);
  readonly letters = new Uint16Array((MAX_TOKENS + 1) * (MAX_WORD_LETTERS + 4));

  /** The lexicon's entries in it, in order: their concepts, their first and last token, and the letters between them. */
  hitCount = 0;
  readonly hitConcepts = new Int32Array(MAX_TOKENS);
  readonly hitFirst = new Int32Array(MAX_TOKENS);
  readonly hitLast = new Int32Array(MAX_TOKENS);
  readonly hitGaps = new Int32Array(MAX_TOKENS);
  concepts = 0;
}
