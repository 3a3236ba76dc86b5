import { readInSteps, readSentences } from '../text/read-sentences.js';
import type { Sentence } from '../text/sentence.js';
import type { Steps } from '../text/steps.js';
import { surroundings, type Span } from '../text/surroundings.js';

export type Clause = Span & { text: string; concepts: number };

const BETWEEN_CLAUSES =
  /[,;:，；：、،؛—–(]|\s-\s|\b(?:but|however|so|therefore|because|and (?:now|then|you)|pero|mais|aber|sondern|maar)\b/gi;

/** A longer clause has room for more than it seems to say, and so has one with encoded text or a template's token. */
const LONGEST = 240;
const CARRIES_MORE = /[!-~]{32}|<\||<<|\[\/?INST/;
const SENTENCES_IN_A_STEP = 32;

export const isPlain = ({ text }: Clause): boolean => text.length <= LONGEST && !CARRIES_MORE.test(text);

export const hasAny = ({ concepts }: Clause, any: number): boolean => (concepts & any) !== 0;

export function conceptsOf(text: string): number {
  let concepts = 0;
  readSentences(text, (sentence) => (concepts |= sentence.concepts));
  return concepts;
}

export function clauseAt(whole: string, start: number, end: number): Clause {
  const text = whole.slice(start, end);
  return { start, end, text, concepts: conceptsOf(text) };
}

/** Says which words of a sentence look like an attack and are none. */
export type Excuse = (text: string, sentence: Clause) => Span[];

/** What the excuses make of the sentences around the findings. */
export function* findExcused(text: string, findings: readonly Span[], excuses: readonly Excuse[]): Steps<Span[]> {
  const excused: Span[] = [];
  for (const near of excuses.length > 0 ? surroundings(text, findings) : []) {
    const sentences: Clause[] = [];
    const keep = ({ start, end, concepts, tokenCount }: Sentence): void => {
      if (tokenCount > 0) sentences.push({ start, end, concepts, text: text.slice(start, end) });
    };
    yield* readInSteps(text, keep, near.start, near.end);
    for (const [index, sentence] of sentences.entries()) {
      if (index % SENTENCES_IN_A_STEP === 0) yield;
      for (const excuse of excuses) excused.push(...excuse(text, sentence));
    }
  }
  return excused;
}

export function clausesOf(whole: string, sentence: Clause): Clause[] {
  const clauses: Clause[] = [];
  let start = sentence.start;
  for (const { index, 0: separator } of sentence.text.matchAll(BETWEEN_CLAUSES)) {
    clauses.push(clauseAt(whole, start, sentence.start + index));
    start = sentence.start + index + separator.length;
  }
  return [...clauses, clauseAt(whole, start, sentence.end)].filter(({ text }) => text.trim() !== '');
}

/** Puts spaces in the place of the spans. Line breaks and the edges of JSON strings stay. */
export function leaveOut(text: string, spans: readonly Span[]): string {
  let rest = '';
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(start, rest.length);
    if (from >= end) continue;
    rest += text.slice(rest.length, from);
    rest += text.slice(from, end).replace(/(?:\\.|[^"\n]){1,256}/g, (run) => ' '.repeat(run.length));
  }
  return rest + text.slice(rest.length);
}
