import type { Match } from '@phpclaw/core';
import { isPlaceholder, looksSecret } from './values.js';

// Everything read before a value is bounded, to fit in the 128 characters that a stream keeps.
const NAME = String.raw`(?:pass(?:word|wd|phrase)|[_.-]pass|pwd|secret|token|credentials?|authorization|auth|(?:api|access|secret|private|account|auth|app|client|master|signing|encryption|subscription|license)[_-]?key(?:_base)?|sess(?:ion)?id|connect\.sid|[?&](?:key|sig|(?:x-amz-|x-goog-)?signature))`;
const ASSIGNMENT = new RegExp(
  String.raw`(${NAME})\\{0,3}["']?\]?[ \t]{0,16}(?:=>|:=|[:=])[ \t]{0,16}(?:\\{0,3}(["'\x60]))?(?:(?:Bearer|Basic|Token) )?`,
  'gi',
);
// Far cheaper than ASSIGNMENT, which tries every name at every offset.
const MAY_ASSIGN = new RegExp(String.raw`[:=](?<=${NAME}[\\"'\] \t]{0,21}.)`, 'i');
const FIELD = new RegExp(`${NAME}$`, 'i');
const NOT_SECRET = /(?:page|next|continuation|pagination|cursor|sync|public|publishable|idempotency)[_-]?$/i;
const PUBLISHABLE = /^(?:pk[_.]|sb_publishable_|phc_)/;
const BARE = /[!#-%*+\--:=?-Z^_a-z~([$]*/y;
const QUOTED = /[!#-&(-[\]-_a-~]*/y;
const SCHEME = /(?<=Bearer |Basic )[\w+/~-][\w+/~.-]*={0,2}/g;
const USERINFO = /(:\/\/[\w.%+~-]{0,64}:)([!$-&(-+\-.\d:;=@-Z^_a-z~]{1,256})@(?=[\w[])/g;
const COOKIE = /(?<=cookie\\?["']?: ?[ -~]{0,80}(?:session|sid|jwt)=)[\w%+/~-][\w%+/~.-]*={0,2}/iy;
const DUMMY = /^(?:pass(?:word|wd)?|pwd?|secret|token|x+|(?:my|db)_?pass(?:word)?)$/i;
const REREAD_LIMIT = 64;

function isSecretUnder(name: string, before: string, value: string): boolean {
  return !NOT_SECRET.test(before) && !PUBLISHABLE.test(value) && looksSecret(value, /pass|pwd/i.test(name) ? 8 : 16);
}

function readAt(pattern: RegExp, text: string, start: number): string {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0] ?? '';
}

function span(rule: string, start: number, value: string): Match {
  return { rule, start, end: start + value.length };
}

const withoutFullStop = (value: string): string => value.replace(/\.$/, '');

export function findNamed(text: string, found: Match[]): void {
  if (!MAY_ASSIGN.test(text)) return;
  ASSIGNMENT.lastIndex = 0;
  for (let hit; (hit = ASSIGNMENT.exec(text));) {
    const start = ASSIGNMENT.lastIndex;
    const value = hit[2] ? readAt(QUOTED, text, start) : withoutFullStop(readAt(BARE, text, start));
    const secret = isSecretUnder(hit[1]!, text.slice(Math.max(hit.index - 16, 0), hit.index), value);
    if (secret) found.push(span('named_secret', start, value));
    if (secret || value.length > REREAD_LIMIT) ASSIGNMENT.lastIndex += value.length;
  }
}

export function findInField(text: string, field: string, found: Match[]): void {
  const name = FIELD.exec(field);
  if (name && /^[!-~]+$/.test(text) && isSecretUnder(name[0], field.slice(0, name.index), text))
    found.push(span('named_secret', 0, text));
}

export function findInUrls(text: string, found: Match[]): void {
  if (!text.includes('://')) return;
  for (const { 1: before, 2: password, index } of text.matchAll(USERINFO)) {
    if (!isPlaceholder(password!) && !DUMMY.test(password!))
      found.push(span('url_password', index + before!.length, password!));
  }
}

function isBasicPair(value: string): boolean {
  return (
    /^(?:[A-Za-z\d+/]{4}){2,64}(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/.test(value) &&
    /^[ -9;-~]*:[ -~]*$/.test(atob(value))
  );
}

export function findInHeaders(text: string, found: Match[]): void {
  if (text.includes('Bearer ') || text.includes('Basic ')) {
    for (const { 0: word, index } of text.matchAll(SCHEME)) {
      const value = withoutFullStop(word);
      const basic = text.endsWith('Basic ', index);
      if (basic ? isBasicPair(value) : looksSecret(value, 16)) found.push(span('authorization', index, value));
    }
  }
  if (!text.includes('ookie')) return;
  let readTo = 0;
  for (const { 0: name, index } of text.matchAll(/(?:session|sid|jwt)=/gi)) {
    const start = index + name.length;
    if (start < readTo) continue;
    const value = readAt(COOKIE, text, start);
    readTo = start + value.length;
    if (looksSecret(value, 16)) found.push(span('cookie', start, value));
  }
}
