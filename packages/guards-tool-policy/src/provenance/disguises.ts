import { findEncoded } from '@phpclaw/normalize';
import { plain } from './passage.js';

// Folding and decoding all that was read takes several times as long as finding the few places that need it.

/** Anything but ASCII, dashes, quotes, arrows and the lines of boxes may fold to a letter. */
const FOREIGN = /[^\0-~\u2010-\u2027\u2190-\u21FF\u2500-\u259F]+/g;
/** Three bytes of ASCII in base64. Their top bits are clear, which rules out many digits in the first three places. */
const ASCII_GROUP = '[ACDI-Za-f][AC-HQS-Xgi-nwyz0-3][ABEFIJMNQRUVYZcdghklopstwx014589][\\w+/-]';
const ASCII_BYTE = '[2-7][\\da-fA-F]';
const ENCODED = new RegExp(`${ASCII_GROUP.repeat(3)}|${ASCII_BYTE.repeat(6)}|${`${ASCII_BYTE}00`.repeat(3)}`, 'g');
/** Enough for the rest of a value, or of the sentence that is encoded with it. */
const MARGIN = 160;

function excerptsAround(pattern: RegExp, text: string): string[] {
  const spans: { start: number; end: number }[] = [];
  for (const { index, 0: found } of text.matchAll(pattern)) {
    const [start, end] = [Math.max(0, index - MARGIN), index + found.length + MARGIN];
    const last = spans.at(-1);
    if (last && start <= last.end) last.end = end;
    else spans.push({ start, end });
  }
  return spans.map(({ start, end }) => text.slice(start, end));
}

/** What base64 and hex in a text stand for, in lower case. */
export const encodedIn = (text: string): string =>
  plain(
    excerptsAround(ENCODED, text)
      .flatMap((excerpt) => findEncoded(excerpt).texts.map((found) => found.text))
      .join(' \0 '),
  );

/** The parts of a text that may hold look-alike letters, as a model would understand them. */
export const lookAlikesIn = (text: string): string => excerptsAround(FOREIGN, text).map(plain).join('\0');
