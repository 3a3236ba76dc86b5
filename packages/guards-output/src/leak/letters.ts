import { decode, findEncoded, fold } from '@phpclaw/normalize';

/** A word in ASCII, or one other character, since some scripts have no spaces. */
export const wordPattern = (): RegExp => /[!-~]+|[^\s!-~]/gu;

const SHORTEST_ENCODED = 16;
const HEX_BYTE = /^(?:0x)?([2-7][\da-f]|0[ad]),?$/i;

/** The letters that a word stands for, in lower case, through escapes, look-alikes, base64 and hex. */
export function lettersOf(word: string): string {
  if (/^[a-z]{1,15}[.,]?$/i.test(word)) return word.replace(/[.,]/, '').toLowerCase();
  const byte = HEX_BYTE.exec(word)?.[1];
  const encoded = word.length < SHORTEST_ENCODED ? [] : findEncoded(word).texts;
  let text = byte ? String.fromCharCode(parseInt(byte, 16)) : decode(word).text;
  if (encoded.length > 0) text += encoded.map((part) => part.text).join('');
  // The digits of base64 would part one line of it from the next.
  if (encoded.reduce((sum, { start, end }) => sum + end - start, 0) > word.length / 2)
    text = encoded.map((part) => part.text).join('');
  return fold(text)
    .text.toLowerCase()
    .replace(/\P{L}+/gu, '');
}
