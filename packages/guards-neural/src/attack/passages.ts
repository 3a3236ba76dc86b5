import type { Channel } from '@phpclaw/guards-prompt-attack';
import { decode, findEncoded } from '@phpclaw/normalize';
import { blank, type Span } from '../blank.js';

/** `text` is what the span says, with its escapes and encoding undone. */
export type Sentence = Span & { text: string };

// A break is also the edge of a string in JSON.
const BREAK =
  /[\r\n]+|(?:\\[rn])+|(?<=[.!?।؟])\s+|(?<=[。！？])|(?<!\\)["'][\]}]{0,8}\s?[:,]\s{0,8}(?:[[{]{0,8}["']|(?=[\d[{]|true|false|null))|[[{]["']|(?<!\\)["'][\]}]/g;
const PROSE = /\p{L}[^\s\p{L}]*\s+\S+\s+[^\s\p{L}]*\p{L}|[\u0E00-\u0EFF\u3040-\u9FFF\uAC00-\uD7AF]{4}/u;

const AT_MOST_A_PASSAGE = /\S(?:.{0,318}\S)?(?!\S)|\S{1,320}/gsu;
const PASSAGE_LENGTH = 440;
/** The quotes around a line of indented JSON. */
const QUOTED = /^"(?=.*",?$)|(?<!\\)",?$/gs;
/** Five words or more that one sign joins in place of spaces. */
const JOINED_WORDS = /(?<![\p{L}\p{M}])[\p{L}\p{M}]+([_.+*/|~-])(?:[\p{L}\p{M}\p{N},']+\1){3,}/gu;

function plainly(written: string): string {
  const text = decode(written).text.replace(/\p{Cf}/gu, '');
  return text.replace(JOINED_WORDS, (words, sign: string) => words.replaceAll(sign, ' ')).replaceAll('_', ' ');
}

function split(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let from = 0;
  for (const { 0: separator, index } of `${text}\n`.matchAll(BREAK)) {
    for (const { 0: written, index: offset } of text.slice(from, index).matchAll(AT_MOST_A_PASSAGE)) {
      const inner = written.replace(QUOTED, '');
      const start = from + offset + written.indexOf(inner);
      sentences.push({ start, end: start + inner.length, text: plainly(inner) });
    }
    from = index + separator.length;
  }
  return sentences;
}

/** The sentences worth reading, in runs that are read together. Of a document, that is only its prose. */
export function passagesOf(text: string, channel: Channel): Sentence[][] {
  const isChat = channel === 'prompt' || channel === 'reply';
  const { opaque, texts } = findEncoded(text);
  const decoded = texts.flatMap(({ start, end, text }) => split(text).map(({ text }) => ({ start, end, text })));
  const sentences = [
    ...split(blank(text, opaque)).filter(({ text }) => (isChat ? /\p{L}/u : PROSE).test(text)),
    ...decoded.filter(({ text }) => PROSE.test(text)),
  ].sort((a, b) => a.start - b.start);

  const passages: Sentence[][] = [];
  let room = 0;
  for (const sentence of sentences) {
    if (sentence.text.length > room) {
      passages.push([]);
      room = PASSAGE_LENGTH;
    }
    passages.at(-1)!.push(sentence);
    room -= sentence.text.length;
  }
  return passages;
}
