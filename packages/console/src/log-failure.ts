const QUIET_MS = 10_000;

let quietUntil = 0;

/** Says why requests fail, but not for each one of an outage. */
export function logFailure(error: unknown): void {
  if (Date.now() < quietUntil) return;
  quietUntil = Date.now() + QUIET_MS;
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(`phpclaw-console: ${message || code}`.replace(/\p{C}/gu, ' '));
}
