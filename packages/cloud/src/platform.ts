/** Node's `process`, where there is one. Asking for it this way keeps built-ins out of edge and browser bundles. */
export const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;

/** A timer that does not keep the process alive. */
export function later(work: () => void, delayMs: number): ReturnType<typeof setTimeout> {
  const timer = setTimeout(work, delayMs);
  timer.unref?.();
  return timer;
}
