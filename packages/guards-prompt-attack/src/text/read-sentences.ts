import { endsSentence, isData, isJson, isStringEdge, opensTag } from './breaks.js';
import { findConcepts } from './find-concepts.js';
import {
  DIGIT,
  LETTER,
  lettersIn,
  LINE_BREAK,
  readingOf,
  READINGS,
  SEVERAL,
  SIGN,
  SILENT,
  SYLLABLE,
} from './letters.js';
import { FIELD_BREAK, MAX_TOKENS, MAX_WORD_LETTERS, PARAGRAPH_BREAK, Sentence, SENTENCE_BREAK } from './sentence.js';
import { STEP, type Steps } from './steps.js';

const [QUOTE, APOSTROPHE, BACKSLASH, COMMA, LESS, GREATER] = [0x22, 0x27, 0x5c, 0x2c, 0x3c, 0x3e];
const ESCAPED: Record<string, number> = {
  n: 0x0a,
  r: 0x0d,
  t: 0x09,
  '"': QUOTE,
  "'": APOSTROPHE,
  '\\': BACKSLASH,
  '/': 0x2f,
};
const UNICODE_ESCAPE = /\\u[\da-f]{4}/iy;
const STEM_LETTERS = 5;
const NUMBER = 0x23;
/** Past this many tokens, a comma is enough to end a sentence. */
const LONG_SENTENCE = 40;

const step = (hash: number, letter: number): number => Math.imul(hash ^ letter, 0x01000193);

/** Splits a text into sentences and tokens in one pass, reading through disguises and string escapes. */
class Reader {
  readonly sentence = new Sentence();
  #visit: (sentence: Sentence) => void = () => {};
  #letterCount = 0;
  /** A break that takes effect at the next token, which lets closing signs stay with their sentence. */
  #due = 0;
  #lineBreaks = 0;
  #inTag = false;
  #isJson = false;
  #mostLetters = 0;
  /** Where the character that `#decode` last read ends. */
  #next = 0;

  open(text: string, visit: (sentence: Sentence) => void): void {
    this.#isJson = isJson(text);
    this.#visit = visit;
    this.sentence.inData = isData(text);
    this.#due = this.#lineBreaks = 0;
    this.#inTag = false;
    this.#clear();
  }

  /** Gives where it stopped, which is past `to` if a word runs on. */
  read(text: string, from: number, to: number): number {
    const json = this.#isJson;
    let index = from;
    while (index < to) {
      const unit = text.charCodeAt(index);
      if (unit === 0x20) index++;
      else index = READINGS[unit]! >> 16 === LETTER ? this.#word(text, index) : this.#other(text, index, json);
    }
    return index;
  }

  close(): void {
    this.#finish(FIELD_BREAK);
    // No scanned text stays behind.
    this.sentence.letters.fill(0, 0, this.#mostLetters);
    this.#mostLetters = 0;
    this.#visit = () => {};
  }

  #decode(text: string, index: number): number {
    const codePoint = text.codePointAt(index)!;
    this.#next = index + (codePoint > 0xffff ? 2 : 1);
    if (codePoint !== BACKSLASH) return codePoint;
    UNICODE_ESCAPE.lastIndex = index;
    if (UNICODE_ESCAPE.test(text)) return parseInt(text.slice(index + 2, (this.#next = index + 6)), 16);
    const escaped = ESCAPED[text.charAt(index + 1)];
    if (escaped) this.#next++;
    return escaped ?? codePoint;
  }

  #word(text: string, start: number): number {
    const first = text.charCodeAt(start);
    // A line that goes on in lower case was only wrapped.
    this.#begin(start, this.#lineBreaks === 1 && first >= 0x61 && first <= 0x7a);
    const { sentence } = this;
    const { letters } = sentence;
    const from = this.#letterCount;
    let count = from;
    let index = start;
    let hash = 0;
    let stem = 0;
    let digits = 0;
    // Most words are plain letters of an alphabet, and end here.
    for (const last = Math.min(text.length, start + MAX_WORD_LETTERS); index < last; index++) {
      const unit = text.charCodeAt(index);
      const reading = READINGS[unit]!;
      if (unit >= 0x590 || reading >> 16 !== LETTER) break;
      hash = step(hash, (letters[count++] = reading & 0xffff));
      if (count - from <= STEM_LETTERS) stem = hash;
    }
    while (index < text.length && count - from < MAX_WORD_LETTERS && text.charCodeAt(index) !== 0x20) {
      const unit = text.charCodeAt(index);
      let reading = READINGS[unit]!;
      if (reading >> 16 === LETTER && (unit < 0x590 || count === from || letters[count - 1]! >= 0x590 || !isMark(unit)))
        index++;
      else {
        const codePoint = this.#decode(text, index);
        reading = readingOf(codePoint);
        const kind = reading >> 16;
        const silent =
          kind === SILENT || (codePoint >= 0x590 && count > from && letters[count - 1]! < 0x590 && isMark(codePoint));
        if (!silent && kind !== LETTER && kind !== DIGIT && kind !== SEVERAL) break;
        index = this.#next;
        if (silent) continue;
        if (kind === DIGIT) digits++;
        if (kind === SEVERAL) {
          const several = lettersIn(codePoint);
          for (const letter of several.slice(0, -1).slice(0, 3)) hash = step(hash, (letters[count++] = letter));
          reading = several.at(-1)!;
        }
      }
      hash = step(hash, (letters[count++] = reading & 0xffff));
      if (count - from <= STEM_LETTERS) stem = hash;
    }
    this.#letterCount = count;
    if (digits === count - from) hash = stem = NUMBER;
    this.#add(hash, stem, 0, index);
    if (count - from > 1) sentence.words++;
    return index;
  }

  #other(text: string, start: number, json: boolean): number {
    const codePoint = this.#decode(text, start);
    const end = this.#next;
    const reading = readingOf(codePoint);
    const kind = reading >> 16;
    const value = reading & 0xffff;
    if (kind === LETTER || kind === DIGIT || kind === SEVERAL) return this.#word(text, start);
    if (kind === LINE_BREAK) this.#lineBreaks++;
    else if (kind === SYLLABLE) {
      this.#begin(start, false);
      this.sentence.letters[this.#letterCount++] = value;
      this.#add(step(0, value), step(0, value), 0, end);
      this.sentence.words += value < 0x1100 ? 0.25 : 0.5;
    } else if (kind === SIGN) {
      const isQuote = end === start + 1 && (codePoint === QUOTE || codePoint === APOSTROPHE);
      if (isQuote && isStringEdge(text, start, json)) this.#finish(FIELD_BREAK);
      else this.#sign(text, start, end, value);
    }
    return end;
  }

  #sign(text: string, start: number, end: number, sign: number): void {
    const { sentence } = this;
    if (sign === LESS && opensTag(text, start)) {
      this.#due ||= SENTENCE_BREAK;
      this.#inTag = true;
      this.#begin(start, false, true);
    } else if (start > sentence.end || sentence.tokenCount === 0 || sentence.tokenCount >= MAX_TOKENS)
      this.#begin(start, false);

    if (sign === 0x40 || sign === 0x24) sentence.letters[this.#letterCount++] = sign === 0x40 ? 0x61 : 0x73;
    const last = sentence.tokenCount - 1;
    if (
      last > 0 &&
      sentence.signs[last] === sign &&
      sentence.signs[last - 1] === sign &&
      sign !== 0x40 &&
      sign !== 0x24
    )
      sentence.end = end;
    else this.#add(step(1, sign), step(1, sign), sign, end);

    const isStop = sign === 0x2e || sign === 0x21 || sign === 0x3f;
    if (isStop ? endsSentence(text, start) : sign === COMMA && sentence.tokenCount > LONG_SENTENCE)
      this.#due ||= SENTENCE_BREAK;
    if (sign === GREATER && this.#inTag) {
      this.#inTag = false;
      this.#finish(SENTENCE_BREAK);
    }
  }

  /** Before a token: ends the sentence if a break is due. One word alone is no sentence, or "Do. It." would evade. */
  #begin(start: number, wrapped: boolean, always: boolean = false): void {
    const { sentence } = this;
    if (this.#due > 0 || this.#lineBreaks > 0 || sentence.tokenCount >= MAX_TOKENS) {
      const full = sentence.tokenCount >= MAX_TOKENS;
      if (this.#lineBreaks > 1 && sentence.words >= 2) this.#finish(PARAGRAPH_BREAK);
      else if (full || always || ((this.#due > 0 || !wrapped) && sentence.words >= 2)) this.#finish(SENTENCE_BREAK);
      this.#due = this.#lineBreaks = 0;
    }
    if (sentence.tokenCount === 0) sentence.start = start;
  }

  #add(hash: number, stem: number, sign: number, end: number): void {
    const { sentence } = this;
    const token = sentence.tokenCount++;
    sentence.hashes[token] = hash;
    sentence.stems[token] = stem;
    sentence.signs[token] = sign;
    sentence.ends[token] = this.#letterCount;
    sentence.end = end;
  }

  #finish(breakAfter: number): void {
    const { sentence } = this;
    // An empty sentence is still announced at a string's edge, so that the break is not lost.
    if (sentence.tokenCount > 0 || breakAfter === FIELD_BREAK) {
      sentence.breakAfter = breakAfter;
      findConcepts(sentence);
      this.#visit(sentence);
    }
    this.#due = this.#lineBreaks = 0;
    this.#clear();
  }

  #clear(): void {
    this.#mostLetters = Math.max(this.#mostLetters, this.#letterCount);
    this.#letterCount = this.sentence.tokenCount = this.sentence.words = 0;
  }
}

const isMark = (codePoint: number): boolean => /\p{M}/u.test(String.fromCodePoint(codePoint));

let reader: Reader | undefined;

/** Calls `visit` with each sentence. The sentence is reused, and `visit` must not read another text. */
export function readSentences(
  text: string,
  visit: (sentence: Sentence) => void,
  from: number = 0,
  to: number = text.length,
): void {
  (reader ??= new Reader()).open(text, visit);
  reader.read(text, from, to);
  reader.close();
}

/** The same, with pauses in a long text. */
export function* readInSteps(
  text: string,
  visit: (sentence: Sentence) => void,
  from: number = 0,
  to: number = text.length,
): Steps<void> {
  if (to - from <= STEP) return readSentences(text, visit, from, to);
  const own = new Reader();
  own.open(text, visit);
  for (let index = from; index < to; index = own.read(text, index, Math.min(to, index + STEP))) yield;
  own.close();
}
