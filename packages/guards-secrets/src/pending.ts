import { findByContext } from './find-secrets.js';
import { COMMANDS } from './find/commands.js';
import { PROSE_NAMES } from './find/prose.js';
import { NAME } from './names.js';
import { readingsOf, type Reading, type Span } from './reading.js';

/** A stream shows this much of what it has released, and no finder needs more before a value. */
const LOOK_BEHIND = 120;
const LAST_LINE_AND_FOOTER = 130;
const ANNOUNCES = new RegExp(`${NAME}|cookie|apiVersion|user|login|${COMMANDS}|${PROSE_NAMES}`, 'i');
const IN_WORD = /[!-~\x1b]/; // eslint-disable-line no-control-regex -- a colour code may stand inside a word

function wordStart(text: string, end: number): number {
  let start = end;
  while (start > 0 && IN_WORD.test(text[start - 1]!)) start--;
  return start;
}

/** Escapes and colour codes can push a name out of what the stream would show. */
function holdDistantName(reading: Reading): void {
  const { length } = reading.text;
  const from = Math.max(0, length - LOOK_BEHIND);
  const name = ANNOUNCES.exec(reading.text.slice(from));
  if (name && reading.place(length, length).start - reading.place(from + name.index, length).start > LOOK_BEHIND)
    reading.hold(from + name.index);
}

/** Base64 that is wrapped into lines is judged as a whole, and with the footer of a key if one follows. */
function holdWrappedLines(reading: Reading): void {
  const { text } = reading;
  for (const { 0: lines, index } of text.matchAll(/(?<![\w+/-])[\w+/-]{60,128}\s{1,40}/g)) {
    const end = index + lines.length;
    reading.hold(index, end + LAST_LINE_AND_FOOTER < text.length ? end + 1 : undefined);
  }
}

/** The offset before which more text can change no finding. A token or an escape that is still growing lies in the last word. */
export function pendingFrom(text: string): number {
  let cut = wordStart(text, text.length);
  const held: Span[] = [];
  for (const reading of readingsOf(text.slice(0, cut))) {
    findByContext(reading);
    holdWrappedLines(reading);
    if (reading.text.length < cut) holdDistantName(reading);
    // A hidden character does not end a word.
    const lastWord = wordStart(reading.text, reading.text.length);
    if (lastWord < reading.text.length) reading.hold(lastWord);
    for (const span of reading.held) held.push(span);
  }
  for (const { start, end } of held.sort((a, b) => b.start - a.start))
    if (start < cut && cut < end) cut = wordStart(text, start);
  return cut;
}
