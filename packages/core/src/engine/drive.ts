import { shareFolds } from '@phpclaw/normalize';
import { ConfigError } from '../support/config-error.js';
import { timedOut, type Limits } from '../text/limits.js';

/** An asynchronous guard that has not answered yet. */
export type Wait = { key: string; answer: PromiseLike<unknown> };

/** Work that pauses only for asynchronous guards, so the same code serves `inspect` and `inspectSync`. */
export type Steps<Result> = Generator<Wait, Result, unknown>;

async function settle({ key, answer }: Wait, limits: Limits, signal: AbortSignal | undefined): Promise<unknown> {
  let release = (): void => {};
  const interrupted = new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => reject(timedOut(key, limits)), limits.timeoutMs);
    const stop = (): void => resolve();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    release = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    };
  });
  const result = await Promise.race([answer, interrupted]).finally(release);
  signal?.throwIfAborted();
  return result;
}

export async function drive<Result>(steps: Steps<Result>, limits: Limits, signal?: AbortSignal): Promise<Result> {
  let step = shareFolds(() => steps.next());
  while (!step.done) {
    const resume = await settle(step.value, limits, signal).then(
      (answer) => () => steps.next(answer),
      (error: unknown) => () => steps.throw(error),
    );
    step = shareFolds(resume);
  }
  return step.value;
}

export function driveSync<Result>(steps: Steps<Result>): Result {
  const step = shareFolds(() => steps.next());
  if (step.done) return step.value;
  // Nobody waits for this answer, and its rejection must not end the process.
  step.value.answer.then(undefined, () => {});
  throw new ConfigError(
    `The guard "${step.value.key}" is asynchronous. Use "await inspect()" in place of inspectSync().`,
  );
}
