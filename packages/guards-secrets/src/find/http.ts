import type { Reading } from '../reading.js';
import { isPlaceholder, looksSecret } from '../values.js';

const SCHEME = /(?:Bearer|Basic) ([\w+/~-][\w+/~.|:-]*={0,2})/g;
const COOKIE = /((?:session|sid|jwt)=)(?<=cookie["']?: ?[ -~]{0,92})([\w%+/~-][\w%+/~.:-]*={0,2})/gi;
/** A password that nobody percent-encoded runs to the last at sign before the host. */
const USERINFO =
  /(:\/\/[\w.%+~@-]{0,64}:)([^\s"@]{0,256}(?:@(?![^\s"@?]{0,64}\?\w{1,32}=)[^\s"@/,]{0,64}){0,4})@(?=[\w[])/g;
const GO_DSN = /(\w:)([^\s"':]{1,128})@(?=tcp\()/g;
const PORT_AND_PATH = /^(?:\d{1,5}|port)(?:[/?#,;)'<]|$(?<=port))|:\/\//i;
const DUMMY = /^(?:pass(?:word|wd)?|pwd?|secret|token|x+|foo|bar|xyz|123|(?:my|db)_?pass(?:word)?|x-oauth-basic|.?)$/i;

const BASE64 = /^(?:[A-Za-z\d+/]{4}){2,64}(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;
const isBasicPair = (value: string): boolean => BASE64.test(value) && /^[ -9;-~]*:[ -~]*$/.test(atob(value));

const USER = /:\/\/[\w.%+~@-]{0,64}:/g;
const LONGEST_PASSWORD = 256;

/** A percent-encoded password may hold any sign, and ends at the first at sign that is written plainly. */
function findEncodedPasswords(reading: Reading): void {
  for (const { 0: user, index } of reading.text.matchAll(USER)) {
    const start = index + user.length;
    const plainWidth = reading.widthAt(start - 1);
    const rest = reading.text.slice(start, start + LONGEST_PASSWORD);
    let holdsSign = false;
    for (const { 0: sign, index: length } of rest.matchAll(/[\s"/?#@]/g)) {
      if (reading.widthAt(start + length) === plainWidth + 2) {
        holdsSign = true;
        continue;
      }
      const password = rest.slice(0, length);
      if (sign === '@' && holdsSign && !isPlaceholder(password) && !PORT_AND_PATH.test(password))
        reading.report('url_password', start, start + length);
      break;
    }
  }
}

export function findInUrls(reading: Reading): void {
  const { text } = reading;
  if (!text.includes('@')) return;
  findEncodedPasswords(reading);
  for (const pattern of text.includes('@tcp(') ? [USERINFO, GO_DSN] : [USERINFO]) {
    for (let hit, from = 0; (hit = reading.at(pattern, from));) {
      const password = hit[2]!;
      from = hit.index + hit[1]!.length;
      if (isPlaceholder(password) || DUMMY.test(password) || PORT_AND_PATH.test(password)) continue;
      if (/[/,'`<>[\]{}\\|]/.test(password) && !looksSecret(password, 8)) continue;
      reading.report('url_password', from, (from += password.length));
    }
  }
}

export function findInHeaders(reading: Reading): void {
  const { text } = reading;
  if (text.includes('Bearer ') || text.includes('Basic ')) {
    for (const { 0: whole, 1: word, index } of text.matchAll(SCHEME)) {
      const value = word!.replace(/[.:]$/, '');
      const start = index + whole.length - word!.length;
      if (whole.startsWith('Basic') ? isBasicPair(value) : looksSecret(value, 16))
        reading.report('authorization', start, start + value.length);
    }
  }
  if (!text.includes('=') || !text.includes('kie')) return;
  for (const { 0: whole, 1: name, 2: value, index } of text.matchAll(COOKIE)) {
    if (looksSecret(value!, 16)) reading.report('cookie', index + name!.length, index + whole.length);
  }
}
