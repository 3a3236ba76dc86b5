/** What parts a sentence from the next. */
export const SENTENCE_BREAK = 1;
export const PARAGRAPH_BREAK = 2;
/** The edge of a string in JSON or the like. No finding crosses it. */
export const FIELD_BREAK = 3;

export const MAX_TOKENS = 96;
export const MAX_WORD_LETTERS = 48;

/** With room for the full stop that closes a sentence that has none. */
const CAPACITY = MAX_TOKENS + 2;

/** A stretch of a sentence: its tokens and its hits, each up to but without the `end` one, and the hits' concepts. */
export class Clause {
  firstToken = 0;
  endToken = 0;
  firstHit = 0;
  endHit = 0;
  concepts = 0;
}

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
  readonly hashes = new Int32Array(CAPACITY);
  /** The hash of a token's first letters. */
  readonly stems = new Int32Array(CAPACITY);
  /** The sign that a token is, or 0 for a word. */
  readonly signs = new Uint16Array(CAPACITY);
  /** Where each token's letters end in `letters`. */
  readonly ends = new Int32Array(CAPACITY);
  /** Where each token ends in the text. */
  readonly offsets = new Int32Array(CAPACITY);

  letterCount = 0;
  readonly letters = new Uint16Array(CAPACITY * (MAX_WORD_LETTERS + 4));
  #mostLetters = 0;

  /** The lexicon's entries in it, in order: their concepts, their first and last token, and the letters between them. */
  hitCount = 0;
  readonly hitConcepts = new Int32Array(MAX_TOKENS);
  readonly hitFirst = new Int32Array(MAX_TOKENS);
  readonly hitLast = new Int32Array(MAX_TOKENS);
  readonly hitGaps = new Int32Array(MAX_TOKENS);
  concepts = 0;

  clauseCount = 0;
  /** Only the first `clauseCount` are this sentence's. */
  readonly clauses: Clause[] = [];

  addToken(hash: number, stem: number, sign: number, end: number): void {
    const token = this.tokenCount++;
    this.hashes[token] = hash;
    this.stems[token] = stem;
    this.signs[token] = sign;
    this.ends[token] = this.letterCount;
    this.offsets[token] = this.end = end;
  }

  clear(): void {
    this.#mostLetters = Math.max(this.#mostLetters, this.letterCount);
    this.letterCount = this.tokenCount = this.words = 0;
  }

  /** No scanned text stays behind. */
  erase(): void {
    this.letters.fill(0, 0, this.#mostLetters);
    this.#mostLetters = 0;
  }
}
