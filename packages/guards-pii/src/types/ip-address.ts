import { matchAt } from '../numbers.js';
import type { PiiType, Span } from '../pii-type.js';

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const V4 = new RegExp(String.raw`(?<![a-z\d](?<!\\[nrt])|\d\.)${OCTET}(?:\.${OCTET}){3}(?![a-z\d]|\.\d|-[a-z])`, 'y');
// These name no one: loopback, "any", and network masks.
const NOBODY = /^(?:127|0|255)\./;
const AFTER_VERSION_WORD =
  /(?<=(?:\b(?:v|ver|versions?|versione|versao|firmware|build|release|rev|revision|patch|section|clause|chapter|paragraph|figure|table|(?:up|down)(?:grad|dat)(?:ed?|ing))\b\W{0,4}(?:(?:is|was|to|from|number|[\d.]{3,15}) ){0,3}|[=~^]=|[a-z]{3}\/(?<!\/\/)|版本|バージョン))/y;
const V6_CHARACTER = /[\da-f:]/;
const V6 = /[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}(?:(?:\.\d{1,3}){3})?(?![a-z\d]|:[\da-f:])/y;

function readV6(text: string, colon: number): Span | undefined {
  let start = colon;
  while (start > 0 && colon - start < 5 && V6_CHARACTER.test(text.charAt(start - 1)) && text[start - 1] !== ':')
    start--;
  const value = matchAt(V6, text, start)?.replace(/(?<!:):$/, '');
  if (
    !value ||
    /[a-z\d]|[\da-f]{2}:$/.test(text.charAt(start - 1)) ||
    /(?:^|[^a-z])[\da-f]{1,4}:$/.test(text.slice(Math.max(0, start - 6), start))
  )
    return undefined;
  const groups = value.split(':').filter(Boolean);
  // Slices, scopes and hardware addresses look similar, so a short form must start like an address in use.
  const isAddress =
    groups.length >= 2 &&
    (value.includes('.') ||
      (groups.length === 8 && value.length > 23) ||
      /^(?:[23][\da-f]{3}|f[c-f][\da-f]{2}):/.test(value));
  return isAddress && URL.canParse(`http://[${value}]`) ? [start, start + value.length] : undefined;
}

export const ipAddress: PiiType = {
  name: 'ip_address',
  anchor: 'number or colon',
  read(text, anchor, reading) {
    if (text[anchor] === ':') return readV6(text, anchor);
    const value = matchAt(V4, text, anchor);
    if (!value || NOBODY.test(value)) return undefined;
    const before = reading.before(anchor);
    return matchAt(AFTER_VERSION_WORD, before, before.length) === undefined
      ? [anchor, anchor + value.length]
      : undefined;
  },
};
