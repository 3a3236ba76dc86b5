/** Why a file cannot be audited. The message never quotes the file. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly offset?: number,
  ) {
    super(message);
  }
}

export function describeFailure(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  if (error instanceof RangeError) return 'It is nested too deeply to be read. Flatten it.';
  const { code, name } = error as NodeJS.ErrnoException;
  return `It cannot be read (${code ?? name}). Check that it is there and that you may read it.`;
}
