/** Work that offers a pause now and then, in which other requests may run. */
export type Pausable<Result> = Generator<undefined, Result, unknown>;

/** How many messages, strings or findings are dealt with between two pauses. */
const ITEMS_IN_A_STEP = 1000;

export const endsStep = (index: number): boolean => index % ITEMS_IN_A_STEP === ITEMS_IN_A_STEP - 1;

export function withoutPauses<Result>(work: Pausable<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
