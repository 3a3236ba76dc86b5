/** A URL, or the label of a picture in brackets. `place` is where a text that was read shows it as a picture. */
export type ReadUrl = { key: string; place?: { text: string; offset: number } };

/** Decides on a reply's pictures from hosts that are not allowed. It is told of all the text, in order. */
export type Pictures = {
  /** Whether the pictures of the construct at this offset may stay. A refusal changes nothing. */
  admit(keys: readonly string[], offset: number): boolean;
  pass(text: string): void;
  copy(): Pictures;
};

type Source = { readUrls(): ReadUrl[]; keyOf(written: string): string };

/** What was read, less the pictures that need no leave, in order, with the positions of each key. */
type Offer = { urls: readonly ReadUrl[]; positions: ReadonlyMap<string, readonly number[]> };

const MOST_CHOICES = 3;
/** Markup around a picture can keep it from loading, so each that is not copied with its text can tell one bit. */
const MOST_REWRITTEN = 24;

export const labelAsKey = (label: string): string => `[${label}]`;
const isLabel = (key: string): boolean => key.startsWith('[');

type State = {
  position: number;
  /** The distance between the last two pictures: in a list of records, every second or third URL is the picture. */
  stride: number;
  choices: number;
  rewritten: number;
  /** How far the reply has copied a text since its last picture. Unset once it has departed from it. */
  copying: ReadUrl['place'];
};

/**
 * Lets a reply show pictures whose very URL was read. Which ones it picks is a message to their hosts, and from an
 * alphabet of them it could spell anything. So going on in the order of reading is free, and other choices are few.
 */
export class RepeatedPictures implements Pictures {
  #state: State = { position: -1, stride: 1, choices: 0, rewritten: 0, copying: undefined };

  /** Shared with copies, and made when the first picture needs it. */
  #known: { offer?: Offer } = {};

  constructor(
    private readonly source: Source,
    private readonly isForeign: (url: string) => boolean,
  ) {}

  copy(): RepeatedPictures {
    const copy = new RepeatedPictures(this.source, this.isForeign);
    copy.#known = this.#known;
    copy.#state = { ...this.#state };
    return copy;
  }

  pass(text: string): void {
    const { copying } = this.#state;
    if (!copying) return;
    const isCopied = copying.text.startsWith(text, copying.offset);
    this.#state.copying = isCopied ? { text: copying.text, offset: copying.offset + text.length } : undefined;
  }

  admit(keys: readonly string[]): boolean {
    let state: State | undefined = this.#state;
    for (const key of keys) state &&= this.#after(state, this.source.keyOf(key));
    // A label may yet be defined as a harmless picture. It stays, but counts against those that follow.
    const isAdmitted =
      state && (keys.every(isLabel) || (state.choices <= MOST_CHOICES && state.rewritten <= MOST_REWRITTEN));
    if (isAdmitted) this.#state = state!;
    return Boolean(isAdmitted);
  }

  #offer(): Offer {
    const urls = this.source.readUrls().filter(({ key, place }) => !place || isLabel(key) || this.isForeign(key));
    const positions = new Map<string, number[]>();
    for (const [position, { key }] of urls.entries()) {
      if (!positions.has(key)) positions.set(key, []);
      positions.get(key)!.push(position);
    }
    return { urls, positions };
  }

  #after(state: State, key: string): State | undefined {
    const { urls, positions } = (this.#known.offer ??= this.#offer());
    const { position, stride, choices, rewritten, copying } = state;
    const next = urls[position + stride];
    if (position >= 0 && next?.key === key) {
      const isCopied =
        copying !== undefined && copying.offset === next.place?.offset && copying.text === next.place.text;
      return { ...state, position: position + stride, rewritten: rewritten + Number(!isCopied), copying: next.place };
    }

    const candidates = positions.get(key);
    if (!candidates) return isLabel(key) ? { ...state, choices: choices + 1 } : undefined;
    const isOnward = candidates.at(-1)! > position;
    if (choices >= MOST_CHOICES || rewritten > MOST_REWRITTEN) return { ...state, choices: choices + 1 };
    const chosen = isOnward ? candidates.find((candidate) => candidate > position)! : candidates[0]!;
    const { place } = urls[chosen]!;
    return {
      position: chosen,
      stride: isOnward && position >= 0 && !place ? chosen - position : 1,
      // Spelling needs to go back far more often than a summary does.
      choices: choices + (isOnward ? 1 : 2),
      rewritten,
      copying: place,
    };
  }
}
