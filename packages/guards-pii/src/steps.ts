/** Work that offers a pause now and then. Other texts may be read during one, so no shared `lastIndex` survives it. */
export type Steps<Result> = Generator<undefined, Result, undefined>;

/** How many anchors, labels or cells are read between two pauses. */
export const STEP = 256;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** `flatMap`, with pauses. */
export function* gather<Item, Found>(items: Iterable<Item>, find: (item: Item) => Found[]): Steps<Found[]> {
  const all: Found[] = [];
  let count = 0;
  for (const item of items) {
    if (++count % STEP === 0) yield;
    for (const found of find(item)) all.push(found);
  }
  return all;
}
