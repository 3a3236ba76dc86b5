import { shareFolds } from '@phpclaw/normalize';
import { abortable, withinTime } from '../support/abortable.js';
import { ConfigError } from '../support/config-error.js';
import { timedOut, type Limits } from '../text/limits.js';

/** An asynchronous guard that has not answered yet. */
export type Wait = { key: string; answer: PromiseLike<unknown> };

/** Work that stops only for an asynchronous guard or, with `undefined`, to offer a pause. It serves `inspectSync` too. */
export type Steps<Result> = Generator<Wait | undefined, Result, unknown>;

/** How long work may hold the event loop before it takes a pause that is offered. */
const SLICE_MS = 8;

const letOthersRun = (): Promise<unknown> =>
  new Promise((resolve) => (typeof setImmediate === 'function' ? setImmediate(resolve) : setTimeout(resolve)));

/** Goes on from `resume` until it has to wait, or has offered a pause after `sliceMs`. */
function advance<Result>(
  steps: Steps<Result>,
  resume: () => IteratorResult<Wait | undefined, Result>,
  sliceMs: number,
): IteratorResult<Wait | undefined, Result> {
  return shareFolds(() => {
    const until = sliceMs < Infinity ? performance.now() + sliceMs : sliceMs;
    let step = resume();
    while (!step.done && !step.value && performance.now() < until) step = steps.next();
    return step;
  });
}

function settle({ key, answer }: Wait, limits: Limits, signal: AbortSignal | undefined): Promise<unknown> {
  return abortable(
    withinTime(answer, limits.timeoutMs, () => timedOut(key, limits)),
    signal,
  );
}

export async function drive<Result>(steps: Steps<Result>, limits: Limits, signal?: AbortSignal): Promise<Result> {
  let step = advance(steps, () => steps.next(), SLICE_MS);
  while (!step.done) {
    const waiting = step.value
      ? settle(step.value, limits, signal)
      : letOthersRun().then(() => signal?.throwIfAborted());
    const resume = await waiting.then(
      (answer) => () => steps.next(answer),
      (error: unknown) => () => steps.throw(error),
    );
    step = advance(steps, resume, SLICE_MS);
  }
  return step.value;
}

export function driveSync<Result>(steps: Steps<Result>): Result {
  const step = advance(steps, () => steps.next(), Infinity);
  if (step.done) return step.value;
  // Nobody waits for this answer, and its rejection must not end the process.
  step.value!.answer.then(undefined, () => {});
  throw new ConfigError(
    `The guard "${step.value!.key}" is asynchronous. Use "await inspect()" in place of inspectSync().`,
  );
}
