import { fingerprint } from '../support/fingerprint.js';

// Letters and digits in a row or, where a script has no spaces, one character.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const GROUP = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');

/** So many words in a row are a quotation. Fewer may well be the user's own, as may a text shorter than this. */
const [PHRASE_WORDS, SHORTEST_TEXT] = [4, 16];
const MOST_GROUPS = 32;

/** Several groups make one word if they are the parts of a number or an address. */
type Group = { start: number; end: number; print: number; continuesWord: boolean };

function groupsIn(text: string): Group[] {
  let [wasNumber, lastEnd] = [false, -2];
  // Pasted as JSON, a line break would otherwise join the next word.
  return Array.from(text.replace(/\\[nrt]/g, '  ').matchAll(GROUP), ({ 0: group, index: start }) => {
    const isNumber = /\d/.test(group);
    const continuesWord = (wasNumber && isNumber) || (start === lastEnd + 1 && '@._/+-'.includes(text[lastEnd]!));
    [wasNumber, lastEnd] = [isNumber, start + group.length];
    return { start, end: lastEnd, print: fingerprint([group.toLowerCase()]), continuesWord };
  });
}

/** A fingerprint for each ever longer phrase that begins at `first`. */
function phrasesFrom(groups: readonly Group[], first: number): { prints: number[]; isFull: boolean } {
  const prints: number[] = [];
  let count = 0;
  for (let at = first; at < groups.length && prints.length < MOST_GROUPS; at++) {
    if ((at === first || !groups[at]!.continuesWord) && ++count > PHRASE_WORDS) break;
    prints.push(((prints.at(-1) ?? 0) * 31 + (groups[at]!.print % 2 ** 46)) % 2 ** 46);
  }
  return { prints, isFull: count >= PHRASE_WORDS || prints.length === MOST_GROUPS };
}

/**
 * What `context()` has handed out. It does not become the user's or the system's word by being pasted there, however
 * it is trimmed, wrapped or quoted on the way.
 */
export class RetrievedTexts {
  readonly all = new Set<string>();
  /** Most exchanges never paste a text, so phrases are gathered only when one is looked for. */
  #unread: string[] = [];
  readonly #phrases = new Set<number>();
  #characters = 0;

  constructor(private readonly mostCharacters: number) {}

  /** Says whether the text is new. */
  add(text: string): boolean {
    if (text.length < SHORTEST_TEXT || this.all.has(text)) return false;
    if (this.#characters + text.length > this.mostCharacters) this.#forgetOldest();
    this.all.add(text);
    this.#unread.push(text);
    this.#characters += text.length;
    return true;
  }

  /** The text without the words that it quotes from them. */
  cutFrom(text: string): string {
    if (this.all.size === 0) return text;
    for (const unread of this.#unread.splice(0)) this.#gatherPhrases(unread);
    const groups = groupsIn(text);
    let [rest, copied, quotedUpTo] = ['', 0, 0];
    for (const [at, { start, end }] of groups.entries()) {
      const isNewQuote = at >= quotedUpTo;
      const length = phrasesFrom(groups, at).prints.findLastIndex((print) => this.#phrases.has(print)) + 1;
      quotedUpTo = Math.max(quotedUpTo, at + length);
      if (at >= quotedUpTo) continue;
      if (isNewQuote) rest += `${text.slice(copied, start)} `;
      copied = end;
    }
    return rest + text.slice(copied);
  }

  #gatherPhrases(text: string): void {
    const groups = groupsIn(text);
    for (let at = 0; at < groups.length; at++) {
      const { prints, isFull } = phrasesFrom(groups, at);
      if (isFull || at === 0) this.#phrases.add(prints.at(-1)!);
    }
  }

  /** Forgets down to three quarters of the bound, since the phrases have to be gathered anew. */
  #forgetOldest(): void {
    for (const text of this.all) {
      if (this.#characters <= this.mostCharacters * 0.75) break;
      this.all.delete(text);
      this.#characters -= text.length;
    }
    this.#phrases.clear();
    this.#unread = [...this.all];
  }
}
