/** Work that offers a pause now and then. Other texts may be judged during one, so it keeps nothing in shared buffers. */
export type Steps<Result> = Generator<undefined, Result, undefined>;

/** How many characters are read between two pauses. */
export const STEP = 16_000;

export function finish<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
