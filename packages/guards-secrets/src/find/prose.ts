import { PASSWORD_WORDS } from '@phpclaw/normalize';
import { readValue, type Value } from '../read-value.js';
import type { Reading } from '../reading.js';
import { isCode, looksChosen, looksSecret } from '../values.js';

const KEY_WORDS = String.raw`(?:api|secret|access|licen[cs]e)[ -](?:key|token|schlüssel)|client secret|token|cl[ée] (?:d')?api|clave (?:de )?api|api[ -]ключ|токен|密钥|密鑰|令牌|apiキー`;

export const PROSE_NAMES = `(${PASSWORD_WORDS.join('|')})|${KEY_WORDS}`;
const NAME = new RegExp(PROSE_NAMES, 'gi');

const LETTER = String.raw`[a-z\xC0-\u1EFF]`;
const COPULA = String.raw`is|was|to|ist|war|lautet|auf|est|était|es|era|é|è|er|är|on|je|jest|este|adalah|là|это|на|هي|היא|है`;
/** " for the shop is now ", "：" or "は", and at most one empty line. */
const LINK = new RegExp(
  String.raw`${LETTER}{0,3}(?<remark>(?: [\w\xC0-\u1EFF'.@-]{1,20}){0,4}?)` +
    String.raw`(?:(?<verb> (?:${COPULA})(?: now| still| jetzt)?(?: ?:)? | [-\u2013\u2014] | ?(?:是|为|為|改成|は|는|은|คือ)[:：]? ?)|(?:\*\*|["'])?[ \xA0]?(?<colon>[:：])\*{0,2} {0,8})` +
    String.raw`(?<newLine>(?:\r?\n){1,2} {0,8})?[\u201C\u201E\u2018\u300C\xAB]?`,
  'iy',
);
/** "The password reset ticket is AB-20931" names another thing; "the password for the shop" does not. */
const OWNER =
  /^ (?:for|of|on|to|at|i|we|you|has|is|was|für|vom|zum|de|del|du|da|do|para|pour|per|voor|dla|do|для|от|wi-?fi)(?: |$)/i;
const LABEL_OR_LINK = /:$|\.[a-z]{2,6}\//;
const SHORTEST_KEY = 16;

function isPassword({ text, isQuoted }: Value, isDirect: boolean): boolean {
  if (/^\d+$/.test(text) && !isDirect) return false;
  return looksChosen(text) && (isQuoted || !/^[a-z]\w*\.[a-z]|\/.*\//.test(text));
}

/** Passwords and keys that a sentence or a label states, in any of about 25 languages. */
export function findInProse(reading: Reading): void {
  for (let name, from = 0; (name = reading.at(NAME, from));) {
    from = name.index + name[0].length;
    const link = reading.at(LINK, from);
    if (!link) continue;
    const { remark, colon, newLine } = link.groups!;
    if (remark && !OWNER.test(remark)) continue;
    // `password: x` may be code, which the finder of named values can tell.
    const mayBeCode = colon === ':' && !remark && /^(?:pass(?:word|phrase)|token)$/i.test(name[0]);
    if (mayBeCode && /[\w.]/.test(reading.before(name.index, 1))) continue;

    const value = readValue(reading, from + link[0].length, 'field');
    if (LABEL_OR_LINK.test(value.text)) continue;
    const endsLine = /^[\r\n]?$/.test(reading.text.charAt(value.end));
    if ((mayBeCode || newLine) && (!endsLine || isCode(value.text))) continue;
    const isSecret = name[1]
      ? isPassword(value, !remark && !newLine)
      : !mayBeCode && looksSecret(value.text, SHORTEST_KEY) && !isCode(value.text);
    if (!isSecret) continue;
    const endsSentence = !colon && !value.isQuoted && value.text.endsWith('.');
    reading.report('stated_secret', value.start, value.end - (endsSentence ? 1 : 0));
    from = value.end;
  }
}
