import { Cue, PASSWORD_WORDS } from '@phpclaw/normalize';
import { readValue, type Value } from '../read-value.js';
import type { Reading } from '../reading.js';
import { isCode, looksChosen, looksSecret } from '../values.js';

const KEY_WORDS = String.raw`(?:api|secret|access|licen[cs]e)[ -](?:key|token|schlüssel)|client secret|token|cl[ée] (?:d')?api|clave (?:de )?api|api[ -]ключ|токен|密钥|密鑰|令牌|apiキー`;

/** Stems of the words whose last letter changes with their case or their owner. */
const STEMS = 'парол|hasł|hesl|jelszav|κωδικ|סיסמ|口令|비번';
/** These have other senses too, so their value must be unmistakable. */
const SHORT_WORDS = String.raw`(?:pwd?|pass|mdp|clave)\b(?<=\b(?:pwd?|pass|mdp|clave))`;

/** Names in code, and many keyboards, leave accents out. */
const withoutAccents = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/[\u0300-\u036F]/g, '')
    .normalize('NFC');
const WORDS = [...new Set([...PASSWORD_WORDS, ...PASSWORD_WORDS.map(withoutAccents), ...STEMS.split('|')])];

export const PROSE_NAMES = `(${WORDS.join('|').replace(/[ -]/g, '[ _-]?')})|(${SHORT_WORDS})|${KEY_WORDS}`;
const NAME = new RegExp(PROSE_NAMES, 'iy');
/** Every name starts with one of these. */
const NAME_STARTS = new Cue([
  ...WORDS.flatMap((word) => {
    const [first, second] = word.split(/[ -]/);
    return second === undefined ? word : ['', ' ', '_', '-'].map((joint) => first + joint + second.charAt(0));
  }),
  ...'pw,pass,mdp,clave,api,secret,access,licen,client s,token,cle ,clé ,токен,密钥,密鑰,令牌'.split(','),
]);

const LETTER = String.raw`[a-z\xC0-\u1EFF]`;
const COPULA = String.raw`is|was|to|ist|war|lautet|auf|est|était|es|era|é|è|er|är|on|je|jest|este|adalah|là|это|на|هي|היא|है`;
/** " for the shop is now ", "：" or "は", and at most one empty line. */
const LINK = new RegExp(
  String.raw`${LETTER}{0,3}(?<remark>(?: [\w\xC0-\u1EFF'.@-]{1,20}){0,4}?)` +
    String.raw`(?:(?<verb> (?:${COPULA})(?: now| still| jetzt)?(?: ?:)? | [-\u2013\u2014] | ?(?:是|为|為|改成|は|는|은|คือ)[:：]? ?)|(?:\*\*|["'])?[ \xA0]?(?<colon>[:：])\*{0,2} {0,8})` +
    String.raw`(?<newLine>(?:\r?\n){1,2} {0,8})?[\u201C\u201E\u2018\u300C\xAB]?`,
  'iy',
);
/** No verb and no colon, as in "Şifrem VALUE" and "my password from VALUE to VALUE". */
const BARE_LINK = new RegExp(
  String.raw`(?:${LETTER}{0,3}(?: (?:from|von))? |(?<=[\u0E00-\u0E7F\u3040-\uD7AF]))[\u201C\u201E\u300C\xAB]?`,
  'iy',
);
const ANOTHER =
  /,? (?:and|or|then|to|und|oder|dann|auf|et|ou|puis|y|o|e|luego|и|или|потом)(?: (?:then|also|dann|ensuite|luego|потом))? /iy;
/** Of a name and the values after it. A stream shows no more. */
const LONGEST_STATEMENT = 80;
const AFTER_LOGIN = /(?:user(?:name)?|login|e-?mail|benutzer|usuario)\b[^\n]{1,48}\n?$/i;
/** "The password reset ticket is AB-20931" names another thing; "the password for the shop" does not. */
const OWNER =
  /^ (?:for|of|on|to|at|i|we|you|has|is|was|für|vom|zum|de|del|du|da|do|para|pour|per|voor|dla|do|для|от|wi-?fi)(?: |$)/i;
const LABEL_OR_LINK = /:$|\.[a-z]{2,6}\//;
const SHORTEST_KEY = 16;

function isPassword({ text, isQuoted }: Value, isDirect: boolean): boolean {
  if (/^\d+$/.test(text) && !isDirect) return false;
  return looksChosen(text) && (isQuoted || !/^[a-z]\w*\.[a-z]|\/.*\//.test(text));
}

/** Letters with digits, long or with a sign, and nothing of a name in code, a version or a model number. */
function isUnmistakable(value: Value): boolean {
  const { text } = value;
  const hasSign = /[!#$%&*?@^]/.test(text);
  if (!/\p{Ll}/u.test(text) || !/\d/.test(text) || /[=:/;,|\\]|^[-$@#&*]/.test(text)) return false;
  if (!hasSign && (text.length < 8 || /[_.-]/.test(text) || !/\d\d|\d.+\d/.test(text))) return false;
  return isPassword(value, false) && !isCode(text.replace(/\?{1,3}$/, ''));
}

function afterLink(reading: Reading, name: RegExpExecArray, from: number): Value | undefined {
  const link = reading.at(LINK, from);
  if (!link) return undefined;
  const { remark, colon, newLine } = link.groups!;
  if (remark && !OWNER.test(remark)) return undefined;
  // `password: x` may be code, which the finder of named values can tell.
  const mayBeCode = colon === ':' && !remark && /^(?:pass(?:word|phrase)?|pwd?|token)$/i.test(name[0]);
  if (mayBeCode && /[\w.]/.test(reading.before(name.index, 1))) return undefined;

  const value = readValue(reading, from + link[0].length, 'field');
  if (LABEL_OR_LINK.test(value.text)) return undefined;
  const endsLine = /^[\r\n]?$/.test(reading.text.charAt(value.end));
  const [, passwordWord, shortWord] = name;
  const isSecret = (): boolean => {
    if (shortWord) return isUnmistakable(value);
    if ((mayBeCode || newLine) && (!endsLine || isCode(value.text))) return false;
    if (passwordWord) return isPassword(value, !remark && !newLine);
    return !mayBeCode && looksSecret(value.text, SHORTEST_KEY) && !isCode(value.text);
  };
  if (!isSecret()) return undefined;
  return colon ? value : withoutFullStop(value);
}

const withoutFullStop = (value: Value): Value =>
  !value.isQuoted && value.text.endsWith('.') ? { ...value, end: value.end - 1 } : value;

function unmistakableAfter(reading: Reading, link: RegExp, from: number): Value | undefined {
  const joint = reading.at(link, from)?.[0];
  const value = joint === undefined ? undefined : readValue(reading, from + joint.length, 'field');
  return value && isUnmistakable(value) ? withoutFullStop(value) : undefined;
}

/** "Pass" is a verb and a ticket too, unless it has a colon or follows a login. */
function isOtherPass(reading: Reading, { 0: word, index }: RegExpExecArray): boolean {
  if (word.toLowerCase() !== 'pass') return false;
  const before = reading.before(index, 56);
  return !AFTER_LOGIN.test(before) && (reading.text[index + word.length] !== ':' || /[a-z] $/i.test(before));
}

/** A password in a sentence has six characters or more, with a digit or a sign among them. */
const MAY_BE_CHOSEN = /[\d!@#$%^&*](?<=(?=\S{6})\S{1,6})(?:\S|(?<=\d))/;

export const mayStatePassword = (text: string): boolean => NAME_STARTS.mayBeIn(text) && MAY_BE_CHOSEN.test(text);

/** Passwords and keys that a sentence or a label states, in any of about 25 languages. */
export function findInProse(reading: Reading): void {
  const hits = NAME_STARTS.in(reading.text);
  for (let name, from = 0; (name = hits.next(NAME, from));) {
    from = name.index + name[0].length;
    reading.namesSecret ||= name[1] !== undefined;
    if (isOtherPass(reading, name)) continue;
    const isPasswordWord = (name[1] ?? name[2]) !== undefined;
    let value = isPasswordWord ? unmistakableAfter(reading, BARE_LINK, from) : undefined;
    value ??= afterLink(reading, name, from);
    while (value) {
      reading.report('stated_secret', value.start, value.end);
      from = value.end + (value.isQuoted ? 1 : 0);
      value = from - name.index < LONGEST_STATEMENT ? unmistakableAfter(reading, ANOTHER, from) : undefined;
    }
  }
}
