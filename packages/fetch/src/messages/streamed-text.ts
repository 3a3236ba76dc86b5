import type { MaybeSignedText } from '@phpclaw/core';
import type { Json, Step } from '../api.js';
import type { LiveText } from '../texts.js';

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/**
 * The text of one block, as delta events. A resumed stream marks what an earlier reply has shown as `replayed`, and
 * text that was held back keeps that mark, so that nothing is shown twice.
 */
export class StreamedText {
  #replayed = '';
  #shownOfReplay = 0;
  /** What the earlier reply has shown, and this one still holds back. Unset while the replay lasts. */
  #owed: string | undefined;

  constructor(
    private readonly step: Step,
    private readonly index: number,
    readonly field: 'text' | 'thinking',
    private readonly live: LiveText | MaybeSignedText,
  ) {}

  /** `beside` is the rest of the delta that brought the piece. */
  async push(piece: string, isReplayed: boolean, beside?: Json): Promise<Json[]> {
    if (!isReplayed || this.#owed !== undefined) {
      this.#owed ??= await this.#endReplay();
      return this.#divide(await this.live.push(piece), beside);
    }
    this.#replayed += piece;
    const shown = await this.live.push(piece);
    this.#shownOfReplay += shown.length;
    return this.#events(shown, true, beside);
  }

  async end(): Promise<Json[]> {
    const rest = await this.live.end();
    return this.#owed === undefined ? this.#events(rest, this.#replayed !== '') : this.#divide(rest);
  }

  async #endReplay(): Promise<string> {
    if (!this.#replayed || this.field === 'thinking') return this.#replayed.slice(this.#shownOfReplay);
    const draft = this.step.stream({ draft: true });
    return ((await draft.push(this.#replayed)) + (await draft.end())).slice(this.#shownOfReplay);
  }

  #divide(shown: string, beside?: Json): Json[] {
    if (!this.#owed) return this.#events(shown, false, beside);
    const length = sharedLength(shown, this.#owed);
    this.#owed = length === shown.length ? this.#owed.slice(length) : '';
    return [...this.#events(shown.slice(0, length), true), ...this.#events(shown.slice(length), false, beside)];
  }

  #events(text: string, replayed: boolean, beside?: Json): Json[] {
    if (!text && !beside?.estimated_tokens) return [];
    const delta = { ...beside, type: `${this.field}_delta`, [this.field]: text };
    return [{ type: 'content_block_delta', index: this.index, delta, ...(replayed && { replayed }) }];
  }
}
