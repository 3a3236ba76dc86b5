import { isUtf8 } from 'node:buffer';
import { closeSync, constants, openSync, readFileSync, statSync } from 'node:fs';
import { Unreadable } from './unreadable.js';

const MOST_MEBIBYTES = 2;

function readBytes(realPath: string): Buffer {
  const stats = statSync(realPath);
  if (!stats.isFile()) throw new Unreadable('It is not a regular file. Replace it with one.');
  if (stats.size > MOST_MEBIBYTES * 2 ** 20) throw new Unreadable(`It is larger than ${MOST_MEBIBYTES} MiB. Split it.`);

  // The flags hold if a pipe or a link has taken the file's place since.
  const descriptor = openSync(realPath, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
  try {
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The text of a file, without a byte order mark and with LF for its line ends. */
export function readText(realPath: string): string {
  const bytes = readBytes(realPath);
  if (bytes.includes(0)) throw new Unreadable('It is UTF-16 or binary. Save it as UTF-8 text.');
  if (!isUtf8(bytes)) throw new Unreadable('It is not valid UTF-8. Save it as UTF-8.');

  const text = new TextDecoder().decode(bytes);
  // Among other line ends a lone CR is none, and a shell would not take it for one.
  return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
}
