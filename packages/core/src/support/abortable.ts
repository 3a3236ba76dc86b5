/** Rejects as soon as the signal aborts, whether or not the work itself listens to it. */
export async function abortable<Result>(
  work: Result | PromiseLike<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  if (!signal) return work;
  let stop = (): void => {};
  const aborted = new Promise<void>((resolve) => (stop = () => resolve()));
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  const result = await Promise.race([work, aborted]).finally(() => signal.removeEventListener('abort', stop));
  signal.throwIfAborted();
  return result as Result;
}

export function sleep(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const slept = new Promise<void>((resolve) => (timer = setTimeout(resolve, milliseconds)));
  return abortable(slept, signal).finally(() => clearTimeout(timer));
}

export function withinTime<Result>(
  work: PromiseLike<Result>,
  milliseconds: number,
  late: () => Error,
): Promise<Result> {
  let timer: ReturnType<typeof setTimeout>;
  const timedOut = new Promise<never>((_, reject) => (timer = setTimeout(() => reject(late()), milliseconds)));
  return Promise.race([work, timedOut]).finally(() => clearTimeout(timer));
}
