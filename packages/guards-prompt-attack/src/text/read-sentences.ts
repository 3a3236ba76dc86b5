import { endsSentence, isData, isJson, isStringEdge, opensTag } from './breaks.js';
import { CharacterReader } from './escapes.js';
import { findClauses } from './find-clauses.js';
import { findConcepts } from './find-concepts.js';
import { hashOfSign, withLetter } from './hash.js';
import { DIGIT, kindOf, LETTER, LINE_BREAK, readingOf, READINGS, SEVERAL, SIGN, SYLLABLE, valueOf } from './letters.js';
import { readWord } from './read-word.js';
import { FIELD_BREAK, MAX_TOKENS, PARAGRAPH_BREAK, Sentence, SENTENCE_BREAK } from './sentence.js';
import { APOSTROPHE, BLANK, CLOSES_TAG, COMMA, isStop, joinsWords, letterFor, OPENS_TAG, QUOTE } from './signs.js';
import { STEP, type Steps } from './steps.js';

/** Past this many tokens, a comma is enough to end a sentence. */
const LONG_SENTENCE = 40;
/** One word alone is no sentence, or "Do. It." would evade. */
const FEWEST_WORDS = 2;
/** Thai and its neighbours, which come before this, take four characters for a word. The others take two. */
const FIRST_HANGUL = 0x1100;

type Visit = (sentence: Sentence) => void;

const isLowerCase = (unit: number): boolean => unit >= 0x61 && unit <= 0x7a;
const isLetterAt = (text: string, index: number): boolean =>
  index >= 0 && index < text.length && kindOf(readingOf(text.charCodeAt(index))) === LETTER;

/** Splits a text into sentences and tokens in one pass, reading through disguises and string escapes. */
class Reader {
  readonly #sentence = new Sentence();
  readonly #characters = new CharacterReader();
  #visit: Visit = () => {};
  #isJson = false;
  #isInTag = false;
  /** The sentence ends at the next token, which lets closing signs stay with it. */
  #isEndDue = false;
  /** Since the last token. */
  #lineBreaks = 0;

  open(text: string, visit: Visit): void {
    this.#visit = visit;
    this.#isJson = isJson(text);
    this.#isInTag = this.#isEndDue = false;
    this.#lineBreaks = 0;
    this.#sentence.clear();
    this.#sentence.inData = isData(text);
  }

  /** Gives where it stopped, which is past `to` if a word runs on. */
  read(text: string, from: number, to: number): number {
    let index = from;
    while (index < to) {
      const unit = text.charCodeAt(index);
      if (unit === BLANK) index++;
      else if (kindOf(READINGS[unit]!) === LETTER) index = this.#readWord(text, index);
      else index = this.#readCharacter(text, index);
    }
    return index;
  }

  close(): void {
    this.#endSentence(FIELD_BREAK);
    this.#sentence.erase();
    this.#visit = () => {};
  }

  #readWord(text: string, start: number): number {
    const isWrappedLine = this.#lineBreaks === 1 && isLowerCase(text.charCodeAt(start));
    if (isWrappedLine) this.#lineBreaks = 0;
    this.#beforeToken(start);
    return readWord(text, start, this.#sentence);
  }

  #readCharacter(text: string, start: number): number {
    const codePoint = this.#characters.read(text, start);
    const { end } = this.#characters;
    const reading = readingOf(codePoint);
    const kind = kindOf(reading);
    if (kind === LETTER || kind === DIGIT || kind === SEVERAL) return this.#readWord(text, start);

    if (kind === LINE_BREAK) this.#lineBreaks++;
    else if (kind === SYLLABLE) this.#readSyllable(valueOf(reading), start, end);
    else if (kind === SIGN) {
      const isBareQuote = end === start + 1 && (codePoint === QUOTE || codePoint === APOSTROPHE);
      const standsForSpace = joinsWords(codePoint) && isLetterAt(text, start - 1) && isLetterAt(text, end);
      if (isBareQuote && isStringEdge(text, start, this.#isJson)) this.#endSentence(FIELD_BREAK);
      else if (!standsForSpace) this.#readSign(valueOf(reading), text, start, end);
    }
    return end;
  }

  #readSyllable(syllable: number, start: number, end: number): void {
    const sentence = this.#sentence;
    const hash = withLetter(0, syllable);
    this.#beforeToken(start);
    sentence.letters[sentence.letterCount++] = syllable;
    sentence.addToken(hash, hash, 0, end);
    sentence.words += syllable < FIRST_HANGUL ? 0.25 : 0.5;
  }

  #readSign(sign: number, text: string, start: number, end: number): void {
    const sentence = this.#sentence;
    const startsTag = sign === OPENS_TAG && opensTag(text, start);
    const clingsToLastToken = start <= sentence.end && sentence.tokenCount > 0 && sentence.tokenCount < MAX_TOKENS;
    if (startsTag) {
      this.#endSentence(this.#lineBreaks > 1 && sentence.words >= FEWEST_WORDS ? PARAGRAPH_BREAK : SENTENCE_BREAK);
      this.#isInTag = true;
    }
    if (startsTag || !clingsToLastToken) this.#beforeToken(start);
    this.#addSign(sign, end);

    const isLongPause = sign === COMMA && sentence.tokenCount > LONG_SENTENCE;
    if (isLongPause || (isStop(sign) && endsSentence(text, start))) this.#isEndDue = true;
    if (sign === CLOSES_TAG && this.#isInTag) {
      this.#isInTag = false;
      this.#endSentence(SENTENCE_BREAK);
    }
  }

  /** A row of one sign counts as two of it. */
  #addSign(sign: number, end: number): void {
    const sentence = this.#sentence;
    const { signs, tokenCount } = sentence;
    const letter = letterFor(sign);
    const isThirdInRow = tokenCount > 1 && signs[tokenCount - 1] === sign && signs[tokenCount - 2] === sign;
    if (letter !== 0) sentence.letters[sentence.letterCount++] = letter;
    if (isThirdInRow && letter === 0) sentence.end = end;
    else sentence.addToken(hashOfSign(sign), hashOfSign(sign), sign, end);
  }

  /** Ends the sentence if its end is due, so that the token starts the next. */
  #beforeToken(start: number): void {
    const sentence = this.#sentence;
    const isFull = sentence.tokenCount >= MAX_TOKENS;
    if (this.#isEndDue || this.#lineBreaks > 0 || isFull) {
      if (sentence.words >= FEWEST_WORDS) this.#endSentence(this.#lineBreaks > 1 ? PARAGRAPH_BREAK : SENTENCE_BREAK);
      else if (isFull) this.#endSentence(SENTENCE_BREAK);
      this.#isEndDue = false;
      this.#lineBreaks = 0;
    }
    if (sentence.tokenCount === 0) sentence.start = start;
  }

  #endSentence(breakAfter: number): void {
    const sentence = this.#sentence;
    // An empty sentence is still announced at a string's edge, so that the break is not lost.
    if (sentence.tokenCount > 0 || breakAfter === FIELD_BREAK) {
      sentence.breakAfter = breakAfter;
      findConcepts(sentence);
      findClauses(sentence);
      this.#visit(sentence);
    }
    this.#isEndDue = false;
    this.#lineBreaks = 0;
    sentence.clear();
  }
}

let shared: Reader | undefined;

/** Calls `visit` with each sentence. The sentence is reused, and `visit` must not read another text. */
export function readSentences(text: string, visit: Visit, from: number = 0, to: number = text.length): void {
  const reader = (shared ??= new Reader());
  reader.open(text, visit);
  reader.read(text, from, to);
  reader.close();
}

/** The same, with pauses in a long text. */
export function* readInSteps(text: string, visit: Visit, from: number = 0, to: number = text.length): Steps<void> {
  if (to - from <= STEP) return readSentences(text, visit, from, to);
  const reader = new Reader();
  reader.open(text, visit);
  for (let index = from; index < to; index = reader.read(text, index, Math.min(to, index + STEP))) yield;
  reader.close();
}
