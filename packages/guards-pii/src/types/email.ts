import { matchAt } from '../numbers.js';
import type { PiiType } from '../pii-type.js';
import type { Reading } from '../reading.js';

// Latin, Greek and Cyrillic only: scripts written without spaces run right up to an address.
const LETTERS = String.raw`a-z\u00DF-\u00F6\u00F8-\u02AF\u0370-\u052F`;
const LOCAL_CHARACTER = new RegExp(String.raw`[${LETTERS}\d._%+-]`);
const LABEL = String.raw`[${LETTERS}\d][${LETTERS}\d-]{0,62}`;
const DOMAIN = new RegExp(String.raw`(?:${LABEL}\.){1,12}(?:xn--[a-z\d-]{2,59}|[${LETTERS}]{2,63})`, 'y');
const NAME_PARTICLE = /(?<=\b[od]['\u2019])/y;
const PARTICLE_IN_SQL = /(?<=\b[od]'')/y;
// The rest of an escape such as \n, as in serialised JSON.
const ESCAPE = /(?<=\\)(?:[nrt]|u[\da-f]{4})/y;

// None of these extensions is a top-level domain.
const FILE_EXTENSION =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|tiff?|heic|pdf|css|[cm]?js|[jt]sx|ts|json|ya?ml|html?|txt|csv|tgz|gz|mp|wav|woff|service|socket|timer)$/;
const COMMON_ENDING = /\.(?:com|org|net|edu|gov|[a-z]{2})$/;
const SCALE_OR_VERSION = /^(?:\d(?:\.\d+)?x\.(?:mov|zip|ai)$|v?\d+\.\d+\.[\dx])/;

/** Endings of two labels, whatever their case, and names that are kept for tests and private networks. */
const WHOLE_ENDING =
  /\.(?:com|org|net|edu|gov|example|test|invalid|local|internal)$|\.(?:co|ac|or|ne|org|gov|net|edu)\.(?:uk|jp|kr|nz|za|in|il|id|th|at|au)$|\.(?:com|org|net|edu|gov)\.(?:a[ru]|br|c[no]|eg|hk|mx|ng|p[ehkl]|s[ag]|t[rw]|ua|vn)$/;

/** Leaves out the first word of a sentence that follows with no space, as in "ann@example.org.Please reply". */
function withoutNextSentence(host: string, start: number, reading: Reading): string {
  const stop = host.lastIndexOf('.');
  const shorter = host.slice(0, stop);
  if (!/\.(?:com|org|net|edu|gov|info|biz|example|[a-z]{2})$/.test(shorter) || WHOLE_ENDING.test(host)) return host;
  const opensSentence = /^\p{Ll}\.\p{Lu}/u.test(reading.written(start + stop - 1, start + stop + 2));
  // Only a country follows "com".
  return opensSentence || (shorter.endsWith('.com') && host.length - stop > 3) ? shorter : host;
}

function localPartStart(text: string, at: number): number {
  let start = at;
  while (start > 0 && LOCAL_CHARACTER.test(text.charAt(start - 1))) {
    if (text[start - 1] === '.' && text[start] === '.') break; // an ellipsis
    start--;
    if (matchAt(NAME_PARTICLE, text, start) !== undefined) start -= 2;
    else if (matchAt(PARTICLE_IN_SQL, text, start) !== undefined) start -= 3;
  }
  start += matchAt(ESCAPE, text, start)?.length ?? 0;
  while (text[start] === '.' || text[start] === '-') start++;
  return start;
}

export const email: PiiType = {
  name: 'email',
  anchor: 'at-sign',
  read(text, at, reading) {
    const domain = matchAt(DOMAIN, text, at + 1);
    if (!domain || SCALE_OR_VERSION.test(domain)) return undefined;
    // "mira@example.org.pdf" is a file, but one named after an address.
    const host = domain.replace(FILE_EXTENSION, '');
    if (host !== domain && !COMMON_ENDING.test(host)) return undefined;
    const start = localPartStart(text, at);
    const end = at + 1 + withoutNextSentence(host, at + 1, reading).length;
    const isGitRemote = text.slice(start, at) === 'git' && text[end] === ':';
    return start === at || isGitRemote ? undefined : [start, end];
  },
};
