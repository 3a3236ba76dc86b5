/** What one character is: part of a string's content, of a number, other JSON, or no JSON at all. */
export type JsonPart = 'content' | 'number' | 'syntax' | 'text';

const IN_NUMBER = /[\d.e+-]/i;
const OPENERS = /[[{]/g;
const BEFORE_VALUE = ':,[';

/** Follows the JSON objects and arrays in a text that is read from left to right, and may be cut off anywhere. */
export class JsonPosition {
  inString = false;
  /** How many characters of an escape or a number have been read, while more of it may follow. */
  unfinished = 0;
  #depth = 0;
  #escapeLength = 0;
  #previous = '\n';

  get inJson(): boolean {
    return this.#depth > 0;
  }

  clone(): JsonPosition {
    const copy = Object.assign(new JsonPosition(), this);
    [copy.#depth, copy.#escapeLength, copy.#previous] = [this.#depth, this.#escapeLength, this.#previous];
    return copy;
  }

  /** Whether this character belongs to the escape or the number that is being read. */
  continuesWith(character: string): boolean {
    return this.unfinished > 0 && (this.inString || IN_NUMBER.test(character));
  }

  /** Outside JSON, passes over the text up to the next of `signs`, which must be global and match both brackets. */
  skipProse(text: string, from: number, signs: RegExp = OPENERS): number {
    if (this.inJson) return from;
    signs.lastIndex = from;
    const next = signs.test(text) ? signs.lastIndex - 1 : text.length;
    let last = next - 1;
    while (last >= from && text[last] === ' ') last--;
    if (last >= from) this.#previous = text[last]!;
    return next;
  }

  step(character: string): JsonPart {
    const part = this.inString ? this.#stepInString(character) : this.inJson ? this.#stepInJson(character) : 'text';
    if (part !== 'text') return part;
    // A bracket in the middle of a line is usually prose or code.
    const opens = character === '{' || (character === '[' && this.#previous === '\n');
    this.inString = false;
    this.unfinished = 0;
    this.#depth = opens ? 1 : 0;
    if (character !== ' ') this.#previous = character;
    return opens ? 'syntax' : 'text';
  }

  #stepInString(character: string): JsonPart {
    if (character < ' ') return 'text';
    if (this.unfinished > 0) {
      if (this.unfinished === 1) this.#escapeLength = character === 'u' ? 6 : 2;
      this.unfinished = (this.unfinished + 1) % this.#escapeLength;
    } else if (character === '\\') this.unfinished = 1;
    else if (character === '"') this.inString = false;
    return this.inString ? 'content' : 'syntax';
  }

  #stepInJson(character: string): JsonPart {
    const previous = this.#previous;
    if (this.continuesWith(character) || (BEFORE_VALUE.includes(previous) && /[\d-]/.test(character))) {
      this.unfinished++;
      this.#previous = '0';
      return 'number';
    }
    this.unfinished = 0;
    if (' \t\r\n'.includes(character)) return 'syntax';
    if (!(previous === '{' ? '"}' : '"{}[]:,truefalsn').includes(character)) return 'text';
    this.#previous = character;
    if (character === '"') this.inString = true;
    else if ('{['.includes(character)) this.#depth++;
    else if ('}]'.includes(character)) this.#depth--;
    return 'syntax';
  }
}
