import { isBareName, nameInRecord } from './field-names.js';
import { fieldIn, type Field, type IsWanted } from './field.js';

const KEY = String.raw`[A-Za-z\xC0-\u1FFF\u3040-\uD7FF][\w\xC0-\u1FFF\u3040-\uD7FF .-]{0,47}`;
/** The sign comes first, since it is rare and a key could start anywhere. */
const PAIR = new RegExp(
  String.raw`[:\uFF1A=](?![:=/])(?<=(${KEY})(?: ?\([^()\n]{1,16}\))?["'*\]]{0,3} ?.)(?:>|\*\*)?[ \t]{0,24}`,
  'g',
);
const SIGN = /[:\uFF1A=]/;
const ELEMENT = /<([A-Za-z][\w:.-]{0,47})>([^<>]{1,200})(?=<\/\1>)/g;
const ROW_OF_TWO = /^(\| *([^|\s][^|\n]{0,47})\|)([^|\n]{1,200})\| *$/gm;

const QUOTED = /"[^"]{0,200}"|'(?:[^'\n]|'{1,2}(?=[A-Za-z])){0,200}'/y;
/** Up to the end of the line or the sentence, or to the next label. */
const OPEN =
  /(?:(?!, ?["']?[^\s,:]{1,24}(?: [^\s,:]{1,24})?[:=]|&\w{1,32}=)[^\r\n\t;|<>{}"\u3002\uFF0C\uFF1B]){1,200}/y;

const RECORD_REACH = 200;
const OWNER = /(\w{1,32})["']?: ?[[{\s-]{1,48}$/;

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** What a bare `name` is, by the keys between the braces or empty lines around it. */
function nameInText(name: string, text: string, at: number): string {
  const before = text.slice(Math.max(0, at - RECORD_REACH), at);
  const ownBefore = before.split(/[{}]|\n\r?\n/).at(-1)!;
  const ownAfter = text.slice(at, at + RECORD_REACH).split(/[{}]|\n\r?\n/, 1)[0]!;
  const opening = ownBefore.length < before.length ? before.slice(0, before.length - ownBefore.length) : '';
  const owner = OWNER.exec(before.slice(0, before.lastIndexOf(name)).replace(/["']$/, '')) ?? OWNER.exec(opening);
  return nameInRecord(name, owner?.[1], () =>
    Array.from((ownBefore + ownAfter).matchAll(PAIR), (pair) => pair[1]!.trim()),
  );
}

/** Values after a key or a label: JSON, YAML, code, queries, XML, forms, and Markdown rows of two cells. */
export function* pairFields(text: string, isWanted: IsWanted): Generator<Field> {
  for (const { 0: joint, 1: words, index } of SIGN.test(text) ? text.matchAll(PAIR) : []) {
    const key = words!.slice(words!.lastIndexOf('. ') + 1).trim();
    const name = isBareName(key) ? nameInText(key, text, index) : key;
    if (!isWanted(name)) continue;
    const start = index + joint.length;
    const quoted = matchAt(QUOTED, text, start);
    // With spaces around an equals sign, anything but a string is code.
    const open = quoted !== undefined || joint.startsWith('= ') ? undefined : matchAt(OPEN, text, start);
    // In "users"."surname" = "old"."surname", the quotes hold a table's name.
    if (quoted && text.startsWith('."', start + quoted.length)) continue;
    if (quoted) yield fieldIn(quoted, start, name);
    else if (open) yield { name, start, end: start + open.trimEnd().length, form: 'open' };
  }
  for (const { 1: name, 2: value, index } of text.includes('</') ? text.matchAll(ELEMENT) : [])
    if (isWanted(name!)) yield fieldIn(value!, index + name!.length + 2, name!);
  for (const { 1: lead, 2: name, 3: value, index } of text.includes('|') ? text.matchAll(ROW_OF_TWO) : [])
    if (isWanted(name!.trim())) yield fieldIn(value!, index + lead!.length, name!.trim());
}
