/** The places in one text at which a cue's words start. */
export class Hits {
  /** In ascending order. */
  readonly starts: readonly number[];
  readonly #text: string;

  constructor(text: string, starts: readonly number[]) {
    this.#text = text;
    this.starts = starts;
  }

  /** The first match of a sticky pattern that begins at one of the places, from an offset on. */
  next(pattern: RegExp, from: number = 0): RegExpExecArray | null {
    if (!pattern.sticky) throw new TypeError('The pattern is tried at each place, so it needs the flag "y".');
    const { starts } = this;
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (starts[middle]! < from) low = middle + 1;
      else high = middle;
    }
    for (; low < starts.length; low++) {
      pattern.lastIndex = starts[low]!;
      const match = pattern.exec(this.#text);
      if (match) return match;
    }
    return null;
  }

  /** All such matches that do not overlap, as `matchAll` would give them. */
  all(pattern: RegExp): RegExpExecArray[] {
    const matches: RegExpExecArray[] = [];
    for (let match, from = 0; (match = this.next(pattern, from)); from = match.index + Math.max(1, match[0].length))
      matches.push(match);
    return matches;
  }
}
