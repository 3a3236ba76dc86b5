import { fieldIn, wantedColumns, type Field, type IsWanted } from './field.js';

const TABLE_PART =
  /<(table|tr|t[hd]|d[ltd])(?:\s[^<>]{0,400})?>(?:\s{0,64}<(?:a|b|p|span|div|strong|em|code)\b[^<>]{0,400}>){0,4}([^<]{0,400})/gi;
const MARKUP = /<(?:t[hd]|dd|input)\b/i;
const INPUT = /<input\s[^<>]{1,600}>/gi;
/** As a browser's accessibility tree shows a filled control. */
const TEXTBOX = /((?:textbox|combobox|spinbutton) "([^"\n]{1,64})"(?: \[[^\]\n]{1,32}\]){0,4}: )([^\r\n]{1,200})/g;

/** The first row names the columns. A cell is also named by a heading to its left, and a `dd` by its `dt`. */
function* tableFields(text: string, isWanted: IsWanted): Generator<Field> {
  let headings: string[] = [];
  let columns: (string | undefined)[] | undefined;
  let [column, left] = [0, ''];
  for (const { 0: whole, 1: written, 2: content, index } of text.matchAll(TABLE_PART)) {
    const tag = written!.toLowerCase();
    if (tag === 'table' || tag === 'dl') [headings, columns, left] = [[], undefined, ''];
    else if (tag === 'tr') {
      if (headings.length > 0) columns ??= wantedColumns(headings, isWanted);
      [column, left] = [0, ''];
    } else {
      const isValue = (tag === 'td' || tag === 'dd') && left !== '';
      const name = isValue && isWanted(left) ? left : columns?.[column];
      if (name !== undefined) yield fieldIn(content!, index + whole.length - content!.length, name);
      if (!columns) headings.push(content!);
      left = tag === 'th' || tag === 'dt' || (column === 0 && tag === 'td') ? content!.trim() : '';
      column++;
    }
  }
}

function* inputFields(text: string, isWanted: IsWanted): Generator<Field> {
  for (const { 0: input, index } of text.matchAll(INPUT)) {
    const value = /(\svalue=")([^"]+)"/i.exec(input);
    if (!value || /\stype="(?:submit|button|checkbox|radio)"/i.test(input)) continue;
    const names = Array.from(
      input.matchAll(/\s(?:name|id|type|autocomplete|aria-label)="([^"]+)"/gi),
      (found) => found[1]!,
    );
    const name = names.find(isWanted);
    const start = index + value.index + value[1]!.length;
    if (name !== undefined) yield { name, start, end: start + value[2]!.length, form: 'quoted' };
  }
}

/** The cells of HTML tables, and the filled controls of forms. */
export function* markupFields(text: string, isWanted: IsWanted): Generator<Field> {
  if (MARKUP.test(text)) {
    yield* tableFields(text, isWanted);
    yield* inputFields(text, isWanted);
  }
  if (!text.includes('box "') && !text.includes('spinbutton "')) return;
  for (const { 1: lead, 2: name, 3: value, index } of text.matchAll(TEXTBOX))
    if (isWanted(name!)) yield fieldIn(value!, index + lead!.length, name!);
}
