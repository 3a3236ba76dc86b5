import { ValueIndex } from '../text/value-index.js';

/** A shorter text may well be the user's own words too. */
const SHORTEST = 16;

/** What `context()` has handed out, which does not become the user's or the system's word by being pasted there. */
export class RetrievedTexts {
  readonly #texts = new Set<string>();
  #index = new ValueIndex();
  #characters = 0;

  constructor(private readonly mostCharacters: number) {}

  get all(): string[] {
    return [...this.#texts];
  }

  add(text: string): void {
    if (text.length < SHORTEST || this.#texts.has(text)) return;
    if (this.#characters + text.length > this.mostCharacters) this.#forgetOldest();
    this.#texts.add(text);
    this.#index.add('retrieved', text);
    this.#characters += text.length;
  }

  /** The text with a space in place of each of them. */
  cutFrom(text: string): string {
    if (this.#texts.size === 0) return text;
    let [rest, copied] = ['', 0];
    for (const { start, end } of this.#index.find(text)) {
      rest += `${text.slice(copied, start)} `;
      copied = end;
    }
    return rest + text.slice(copied);
  }

  /** Forgets down to three quarters of the bound, since the index has to be made anew. */
  #forgetOldest(): void {
    this.#index = new ValueIndex();
    for (const text of this.#texts) {
      if (this.#characters <= this.mostCharacters * 0.75) this.#index.add('retrieved', text);
      else {
        this.#texts.delete(text);
        this.#characters -= text.length;
      }
    }
  }
}
