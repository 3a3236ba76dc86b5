import { fieldIn, type Field, type IsWanted } from './field.js';
import { ownerAt, recordAround } from './record-in-text.js';
import { dependsOnRecord, nameInRecord } from './records.js';

const KEY = String.raw`[A-Za-z\xC0-\u1FFF\u3040-\uD7FF][\w\xC0-\u1FFF\u3040-\uD7FF .-]{0,47}`;
/** The sign comes first, since it is rare and a key could start anywhere. */
const PAIR = new RegExp(
  String.raw`[:\uFF1A=](?![:=/])(?<=(${KEY})(?: ?\([^()\n]{1,16}\))?["'*\]]{0,3} ?.)(?:>|\*\*)?[ \t]{0,24}`,
  'g',
);
const hasSign = (text: string): boolean => text.includes(':') || text.includes('=') || text.includes('\uFF1A');
const ELEMENT = /<([A-Za-z][\w:.-]{0,47})>([^<>]{1,200})(?=<\/\1>)/g;

const QUOTED = /"[^"]{0,200}"|'(?:[^'\n]|'{1,2}(?=[A-Za-z])){0,200}'/y;
/** Once its escapes are read, a record's string can hold quotes and line breaks. What follows the last quote marks its end. */
const QUOTED_IN_RECORD =
  /(["'])[^]{1,200}?\1(?=\s{0,64}[}\]]|,\s{0,64}\1[^\n"']{1,48}\1 ?:|,?\r?\n\s{0,64}\1|,?\s{0,8}$)/y;
const WORD_START = /[\p{L}\d]/u;
/** Up to the end of the line or the sentence, or to the next label. */
const OPEN =
  /(?:(?!, ?["']?[^\s,:]{1,24}(?: [^\s,:]{1,24})?[:=]|&\w{1,32}=)[^\r\n\t;|<>{}"\u3002\uFF0C\uFF1B]){1,200}/y;

/** With spaces around an equals sign, a value without quotes is code unless it is plain and has a line to itself. */
const PLAIN_LINE =
  /(?<=^ {0,48}[^\s=][^\n=]{0,47} = )(?![a-z]+$|.{0,200}\w\.[A-Za-z_])[^\r\n()[\]{}<>;=_$"*+|]{1,200}(?<![,\\])$/my;
const NEXT_ITEM = /\s{0,64},\s{0,64}/y;
const LIST_OPENING = /\[\s{0,64}/y;
const MOST_ITEMS = 64;

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

function pairFrom(text: string, from: number): RegExpExecArray | null {
  PAIR.lastIndex = from;
  return from > 0 || hasSign(text) ? PAIR.exec(text) : null;
}

function keysIn(text: string): string[] {
  const keys: string[] = [];
  for (let pair, from = 0; (pair = pairFrom(text, from)); from = pair.index + pair[0].length)
    keys.push(pair[1]!.trim());
  return keys;
}

function nameInText(key: string, text: string, at: number): string {
  return nameInRecord(key, {
    owner: () => ownerAt(text, at),
    keys: () => keysIn(recordAround(text, at)),
    text: () => recordAround(text, at),
  });
}

function* listedFields(text: string, from: number, name: string): Generator<Field> {
  for (let [start, count] = [from, 0]; count < MOST_ITEMS; count++) {
    const item = matchAt(QUOTED, text, start);
    if (!item) return;
    yield fieldIn(item, start, name);
    const comma = matchAt(NEXT_ITEM, text, start + item.length);
    if (!comma) return;
    start += item.length + comma.length;
  }
}

function stringAt(text: string, start: number): string | undefined {
  const plain = matchAt(QUOTED, text, start);
  const isWhole = plain !== undefined && !WORD_START.test(text.charAt(start + plain.length));
  return isWhole ? plain : (matchAt(QUOTED_IN_RECORD, text, start) ?? plain);
}

function* valuesAt(text: string, start: number, name: string, joint: string): Generator<Field> {
  const list = matchAt(LIST_OPENING, text, start);
  if (list) {
    yield* listedFields(text, start + list.length, name);
    return;
  }
  const quoted = stringAt(text, start);
  if (quoted) {
    // In "users"."surname" = "old"."surname", the quotes hold a table's name.
    if (!text.startsWith('."', start + quoted.length)) yield fieldIn(quoted, start, name);
    return;
  }
  const open = matchAt(joint.startsWith('= ') ? PLAIN_LINE : OPEN, text, start);
  if (open) yield { name, start, end: start + open.trimEnd().length, form: 'open' };
}

/**
 * Values after a key or a label: JSON, YAML, code, queries, XML and forms. With `byPath`, a key is also tried after
 * that of the record which holds it.
 */
export function* pairFields(text: string, isWanted: IsWanted, byPath = false): Generator<Field> {
  for (let pair, from = 0; (pair = pairFrom(text, from));) {
    const { 0: joint, 1: words, index } = pair;
    from = index + joint.length;
    const key = words!.slice(words!.lastIndexOf('. ') + 1).trim();
    let name = dependsOnRecord(key) && !isWanted(key) ? nameInText(key, text, index) : key;
    if (byPath && !isWanted(name)) name = `${ownerAt(text, index) ?? ''}.${key}`;
    if (isWanted(name)) yield* valuesAt(text, from, name, joint);
  }
  for (const { 1: name, 2: value, index } of text.includes('</') ? text.matchAll(ELEMENT) : [])
    if (isWanted(name!)) yield fieldIn(value!, index + name!.length + 2, name!);
}
