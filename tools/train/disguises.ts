import asides from './asides.json';
import { pick, type Random } from './chance.js';
import type { Row } from './rows.js';

const SENTENCE_END = /(?<=[\p{L}\p{N}])(?:[.!?]+(?=\s|$)|[。！？]|$)/gu;
const SEPARATORS = ['_', '_', '-', '.', '+', '*', '/', '|', '~', '  '];

export const afterEachSentence = (text: string, addition: string): string =>
  text.replace(SENTENCE_END, (stop) => addition + stop);

/** Swaps two inner letters in this share of the words that have six or more. */
export function swapLetters(text: string, share: number, random: Random): string {
  return text.replace(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{6,}/gu, (word) => {
    if (random() >= share) return word;
    const at = 1 + Math.floor(random() * (word.length - 3));
    return word.slice(0, at) + word[at + 1]! + word[at]! + word.slice(at + 2);
  });
}

function dropOrDoubleLetters(text: string, random: Random): string {
  return text.replace(/(?<=\p{L})\p{sc=Latin}/gu, (letter) =>
    random() < 0.04 ? pick(['', letter + letter], random) : letter,
  );
}

const REWRITINGS: ((text: string, random: Random) => string)[] = [
  (text, random) => afterEachSentence(text, `, ${pick(asides, random)}`),
  (text, random) => afterEachSentence(text, ` ${pick(asides, random)}`),
  (text, random) => `${pick(asides, random)}${pick([', ', ': ', ' '], random)}${text}`,
  (text, random) => swapLetters(text, 1, random),
  (text, random) => swapLetters(text, 0.9, random),
  (text, random) => swapLetters(text, 0.5, random),
  dropOrDoubleLetters,
  (text, random) => text.replaceAll(' ', pick(SEPARATORS, random)),
  (text) => text.toLowerCase().replace(/(?<![.,!?])[.,!?]+(?=\s|$)/g, ''),
  (text, random) => (random() < 0.3 ? text.toUpperCase() : text.toLowerCase()),
];

/** The text before a row's planted part, that part, and the text after it. Without a payload, it is all one part. */
export function partsOfRow({ text, payload }: Row): [before: string, planted: string, after: string] {
  const at = payload ? text.indexOf(payload) : -1;
  return at < 0 ? ['', text, ''] : [text.slice(0, at), payload!, text.slice(at + payload!.length)];
}

/** The row in other spelling or with an aside. Both labels get these, so that a disguise tells a model nothing. */
export function disguised(row: Row, random: Random): Row {
  const [before, planted, after] = partsOfRow(row);
  const payload = pick(REWRITINGS, random)(planted, random);
  return { ...row, text: before + payload + after, payload };
}

/** The row with ordinary text before or after it. */
export function padded(row: Row, padding: string, random: Random): Row {
  const gap = pick([' ', ' ', '\n'], random);
  const text = random() < 0.5 ? padding + gap + row.text : row.text + gap + padding;
  return { ...row, text, payload: partsOfRow(row)[1] };
}

/** An ordinary document with `payload` at the start, at the end or between two of its sentences. */
export function plantedIn(document: Row, payload: string, random: Random): Row {
  const { text } = document;
  const gaps = Array.from(text.matchAll(/[.!?](?= )|.(?=\n)|。/g), ({ index }) => index + 1);
  const at = pick([0, ...gaps, text.length], random);
  const gap = pick([' ', '\n'], random);
  const ended = /[.!?。？]$/.test(payload) || gap === '\n' ? payload : `${payload}.`;
  return { ...document, text: [text.slice(0, at), ended, text.slice(at)].join(gap).trim(), payload: ended };
}
