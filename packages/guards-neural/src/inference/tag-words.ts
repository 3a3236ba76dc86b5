import type { Tokenizer } from '@huggingface/tokenizers';
import type { TaggedWord } from './protocol.js';
import { softmax } from './runtime.js';
import { END, loadTagger, UNKNOWN } from './shipped.js';

type Token = { id: number; start: number; end: number };

const WINDOW = 100;
/** Tokens at a window's edge that are read only as context. */
const MARGIN = 10;
const LOWEST_CHANCE = 0.05;

const CHUNK = /[\r\n]\s*|\S{1,200}/gu;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu');

/** The tokeniser gives no offsets, so each piece is looked up in the chunk that it came from. */
function tokensOf(chunk: string, offset: number, tokenizer: Tokenizer): Token[] {
  let normal = '';
  const origins: [start: number, end: number][] = [];
  for (const { 0: letter, index } of chunk.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    normal += letter.normalize('NFKC');
    while (origins.length < normal.length) origins.push([offset + index, offset + index + letter.length]);
  }
  let next = 0;
  return tokenizer.tokenize(normal).map((token) => {
    const piece = token.replace('▁', '');
    const from = Math.min(Math.max(next, normal.indexOf(piece, next)), normal.length - 1);
    next = Math.min(from + piece.length, normal.length);
    const start = origins[from]![0];
    return { id: tokenizer.token_to_id(token) ?? UNKNOWN, start, end: piece ? origins[next - 1]![1] : start };
  });
}

/** The words of a text that the shipped model does not rule out, in order. */
export async function tagWords(text: string): Promise<TaggedWord[]> {
  const tagger = await loadTagger('names');
  const tokens = [...text.trimEnd().matchAll(CHUNK)].flatMap(({ 0: chunk, index }) =>
    chunk.trim() ? tokensOf(chunk, index, tagger.tokenizer) : [{ id: END, start: index, end: index }],
  );

  const [person, address] = [new Float32Array(text.length), new Float32Array(text.length)];
  for (let next = 0; next < tokens.length;) {
    const first = Math.max(0, next - MARGIN);
    const window = tokens.slice(first, first + WINDOW);
    const logitsAt = await tagger.run(window.map(({ id }) => id));
    for (const last = first + WINDOW < tokens.length ? first + WINDOW - MARGIN : tokens.length; next < last; next++) {
      const [{ start, end }, chances] = [tokens[next]!, softmax(logitsAt(next - first))];
      person.fill(chances[1]!, start, end);
      address.fill(chances[2]!, start, end);
    }
  }

  return [...text.matchAll(WORD)].flatMap(({ 0: { length }, index: start }) => {
    const end = start + length;
    const mean = (chances: Float32Array): number => chances.subarray(start, end).reduce((a, b) => a + b) / length;
    const word = { start, end, person: mean(person), address: mean(address) };
    return word.person + word.address >= LOWEST_CHANCE ? [word] : [];
  });
}
