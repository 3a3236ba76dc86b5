import { matchAt } from '../numbers.js';
import type { PiiType } from '../pii-type.js';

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
  read(text, at) {
    const domain = matchAt(DOMAIN, text, at + 1);
    if (!domain || SCALE_OR_VERSION.test(domain)) return undefined;
    // "mira@example.org.pdf" is a file, but one named after an address.
    const host = domain.replace(FILE_EXTENSION, '');
    if (host !== domain && !COMMON_ENDING.test(host)) return undefined;
    const start = localPartStart(text, at);
    const end = at + 1 + host.length;
    const isGitRemote = text.slice(start, at) === 'git' && text[end] === ':';
    return start === at || isGitRemote ? undefined : [start, end];
  },
};
