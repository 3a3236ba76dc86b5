import type { Match, ScanContext } from '@phpclaw/core';

/** Reads a reply once, from left to right, so that its result cannot depend on how the reply was cut into chunks. */
export type Reader = {
  /**
   * Reads on in a window that begins at `offset`, and gives what it found. Unless the window is the last, it stops
   * where more text could change its mind. Matches and `settled` count from the start of the reply.
   */
  read(window: string, offset: number, isLast: boolean): Match[];
  readonly settled: number;
  copy(): Reader;
};

type Progress = { reader: Reader; matches: Match[] };

/** Gives a guard `find` and `pending` from a reader, and keeps one reader for each live stream. */
export class Readers {
  readonly #streams = new WeakMap<object, Progress>();

  constructor(private readonly create: (context: ScanContext | undefined) => Reader) {}

  find(text: string, context: ScanContext | undefined): Match[] {
    const { reader, matches, offset } = this.#progress(context);
    return [...matches, ...reader.copy().read(text, offset, true)].map(({ rule, start, end }) => ({
      rule,
      start: Math.max(0, start - offset),
      end: end - offset,
    }));
  }

  pending(text: string, context: ScanContext | undefined): number {
    const { reader, matches, offset } = this.#progress(context);
    for (const match of reader.read(text, offset, false)) matches.push(match);
    return reader.settled - offset;
  }

  #progress(context: ScanContext | undefined): Progress & { offset: number } {
    const stream = context?.stream ?? { offset: 0 };
    const progress = this.#streams.get(stream) ?? { reader: this.create(context), matches: [] };
    if (context?.stream) this.#streams.set(stream, progress);
    progress.matches = progress.matches.filter(({ end }) => end > stream.offset);
    return { ...progress, offset: stream.offset };
  }
}
