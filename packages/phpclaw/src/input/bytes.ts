import { createReadStream } from 'node:fs';

export const NOT_UTF8 = 'The text is not UTF-8. Save it as UTF-8.';

const decoder = new TextDecoder('utf-8', { fatal: true });

/** The text without its byte order mark, or undefined if the bytes are not UTF-8. */
export function decode(bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Most lines of UTF-16 are also valid UTF-8, in which no guard would find anything. */
const startsAsUtf16 = (bytes: Buffer): boolean => /^(?:fffe|feff|(?:..)?00)/.test(bytes.toString('hex', 0, 2));

/** The chunks of a file, or of standard input. */
export async function* readBytes(file: string | undefined): AsyncGenerator<Buffer> {
  const name = file ?? 'standard input';
  let first = true;
  try {
    for await (const chunk of (file === undefined ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      if (first && startsAsUtf16(chunk)) throw new Error(`${name} is UTF-16 or binary. Save it as UTF-8.`);
      first = false;
      yield chunk;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const cause = { ENOENT: 'there is no such file', EISDIR: 'it is a folder', EACCES: 'permission denied' }[code];
    throw new Error(`Cannot read ${name}: ${cause ?? code}. Check the path.`, { cause: error });
  }
}
