import type { Json, Step } from '../api.js';
import { checkText, leavesIn, type Leaf } from '../other-fields.js';

type Held = { event: Json; series: string };

/** Each repeats the one before it, and perhaps adds to it. */
const areSnapshots = (texts: string[]): boolean => texts.every((text, at) => text.startsWith(texts[at - 1] ?? ''));

/** What to show for the strings that came at one place. They keep their division, unless a value lies across it. */
async function checkInTurn(step: Step, name: string, texts: string[]): Promise<string[]> {
  if (areSnapshots(texts)) {
    const last = await checkText(step, name, texts.at(-1)!);
    return texts.map((text) => (text !== texts.at(-1) && last.startsWith(text) ? text : last));
  }
  const whole = await checkText(step, name, texts.join(''));
  const apart: string[] = [];
  for (const text of texts) apart.push(await checkText(step, name, text));
  return apart.join('') === whole ? apart : texts.map((_, at) => (at === 0 ? whole : ''));
}

/**
 * Events with text of a kind that we do not know. It may be whole, repeated, or go on in the next event, so they wait
 * until all of it has come.
 */
export class HeldPieces {
  #waiting: Held[] = [];

  /** The `checked` fields of an event have been seen to already. */
  constructor(
    private readonly step: Step,
    private readonly checked: readonly string[] = [],
  ) {}

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  /** A text may go on in the same field of a later event of its `series`. */
  hold(event: Json, series = ''): void {
    this.#waiting.push({ event, series });
  }

  /** Gives the events that are due, checked and in order. */
  async release(isDue: (event: Json) => boolean = () => true): Promise<Json[]> {
    const due = this.#waiting.filter(({ event }) => isDue(event));
    this.#waiting = this.#waiting.filter(({ event }) => !isDue(event));
    const places = new Map<string, Leaf[]>();
    for (const { event, series } of due) {
      for (const leaf of leavesIn(event, this.checked)) {
        const place = series + leaf.path;
        (places.get(place) ?? places.set(place, []).get(place)!).push(leaf);
      }
    }
    for (const leaves of places.values()) {
      const texts = leaves.map(({ text }) => text);
      const shown = await checkInTurn(this.step, leaves[0]!.name, texts);
      for (const [at, { holder, key }] of leaves.entries()) holder[key] = shown[at];
    }
    return due.map(({ event }) => event);
  }
}
