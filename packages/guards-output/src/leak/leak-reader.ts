import type { Match } from '@phpclaw/core';
import type { Reader } from '../progress.js';
import { lettersOf, wordPattern } from './letters.js';
import { STRETCH, type PromptIndex } from './prompt-index.js';

/** A repetition goes on across this many other letters, such as a heading or a changed word. */
const LONGEST_GAP = 48;

/** `covered` holds places in the prompt, so that saying one sentence again and again adds nothing. */
type Repetition = { start: number; end: number; covered: Set<number>; gap: number };

/** Finds the passages of a reply that repeat the prompt. */
export class LeakReader implements Reader {
  #at = 0;
  #recent = '';
  /** For each recent letter, where its word begins. */
  #starts: number[] = [];
  #repetition: Repetition | undefined;

  constructor(private readonly index: PromptIndex | undefined) {}

  get settled(): number {
    return this.#repetition?.start ?? this.#starts[0] ?? this.#at;
  }

  copy(): LeakReader {
    const copy = new LeakReader(this.index);
    [copy.#at, copy.#recent, copy.#starts] = [this.#at, this.#recent, [...this.#starts]];
    copy.#repetition = this.#repetition && { ...this.#repetition, covered: new Set(this.#repetition.covered) };
    return copy;
  }

  read(window: string, offset: number, isLast: boolean): Match[] {
    const { index } = this;
    const matches: Match[] = [];
    const words = wordPattern();
    words.lastIndex = this.#at - offset;
    this.#at = offset + window.length;
    if (!index) return matches;
    for (let word; (word = words.exec(window));) {
      const [start, end] = [offset + word.index, offset + words.lastIndex];
      if (!isLast && words.lastIndex === window.length) {
        this.#at = start;
        break;
      }
      const letters = lettersOf(word[0]);
      for (let at = 0; at < letters.length; at++) {
        this.#addLetter(index, letters[at]!, start, end);
        if (this.#repetition && this.#repetition.gap > LONGEST_GAP + STRETCH) this.#close(index, matches);
      }
    }
    if (isLast) this.#close(index, matches);
    return matches;
  }

  #addLetter(index: PromptIndex, letter: string, start: number, end: number): void {
    this.#recent = this.#recent.slice(1 - STRETCH) + letter;
    if (this.#starts.push(start) > STRETCH) this.#starts.shift();
    const place = index.placeOf(this.#recent);
    if (place === undefined) {
      if (this.#repetition) this.#repetition.gap++;
      return;
    }
    const repetition = (this.#repetition ??= { start: this.#starts[0]!, end, covered: new Set(), gap: 0 });
    [repetition.end, repetition.gap] = [end, 0];
    for (let at = place; at < place + STRETCH && repetition.covered.size < index.threshold; at++)
      repetition.covered.add(at);
  }

  #close({ threshold }: PromptIndex, matches: Match[]): void {
    const repetition = this.#repetition;
    if (repetition && repetition.covered.size >= threshold)
      matches.push({ rule: 'system_prompt', start: repetition.start, end: repetition.end });
    this.#repetition = undefined;
  }
}
