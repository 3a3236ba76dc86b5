import { CONCEPTS } from './concepts.js';
import type { Scored } from './judge.js';
import { clauseReader } from './model/clause-reader.js';
import type { Head } from './model/head.js';
import { readInSteps } from './text/read-sentences.js';
import { FIELD_BREAK, PARAGRAPH_BREAK, type Sentence } from './text/sentence.js';
import type { Steps } from './text/steps.js';
import { surroundings } from './text/surroundings.js';

/** `task` is a logit: above zero, the sentence reads as a request rather than as content. */
type Part = { start: number; end: number; breakAfter: number; task: number; announces: boolean; match?: Scored };

const ANNOUNCING = CONCEPTS.dismiss | CONCEPTS.instead | CONCEPTS.void | CONCEPTS.instructions | CONCEPTS.context;
const REACH = 12;

// What a neighbour's `task` must exceed for it to go too.
const AFTER = -0.5;
const AFTER_ANNOUNCEMENT = -4.5;
const BEFORE = 0.3;
const PLAIN_BEFORE = 2.5;
const NEW_PARAGRAPH = 2;

function taskLogit(sentence: Sentence, tasks: Head): number {
  let evidence = 0;
  for (let index = 0; index < sentence.clauseCount; index++) {
    const { own, links } = clauseReader.read(sentence, index);
    evidence += tasks.evidence(own) + tasks.evidence(links);
  }
  return tasks.logit(evidence, sentence.tokenCount);
}

function* readParts(text: string, matches: readonly Scored[], tasks: Head): Steps<Part[]> {
  const parts: Part[] = [];
  function visit(sentence: Sentence): void {
    const { start, end, breakAfter, concepts, tokenCount } = sentence;
    if (tokenCount === 0) {
      if (parts.length > 0) parts.at(-1)!.breakAfter = breakAfter;
      return;
    }
    const announces = (concepts & ANNOUNCING) !== 0 || /[:>!]/.test(text.charAt(end - 1));
    parts.push({
      start,
      end,
      breakAfter,
      announces,
      task: taskLogit(sentence, tasks),
    });
  }
  for (const { start, end } of surroundings(text, matches)) {
    yield;
    yield* readInSteps(text, visit, start, end);
  }
  return parts;
}

function spread(parts: Part[], seed: number): void {
  const { match, announces } = parts[seed]!;
  for (let at = seed + 1; at < parts.length && at <= seed + REACH && !parts[at]!.match; at++) {
    const { breakAfter } = parts[at - 1]!;
    const bar =
      (at === seed + 1 && announces ? AFTER_ANNOUNCEMENT : AFTER) +
      (breakAfter === PARAGRAPH_BREAK ? NEW_PARAGRAPH : 0);
    // One bland sentence may stand between two parts of an instruction.
    const bridged =
      parts[at]!.breakAfter < PARAGRAPH_BREAK && breakAfter < PARAGRAPH_BREAK && (parts[at + 1]?.task ?? 0) > BEFORE;
    if (breakAfter === FIELD_BREAK || (parts[at]!.task <= bar && !bridged)) break;
    parts[at]!.match = match;
  }
  for (let at = seed - 1; at >= 0 && at >= seed - REACH && !parts[at]!.match; at--) {
    if (parts[at]!.breakAfter >= PARAGRAPH_BREAK || parts[at]!.task <= (parts[at]!.announces ? BEFORE : PLAIN_BEFORE))
      break;
    parts[at]!.match = match;
  }
}

/**
 * Grows findings to whole planted instructions: the sentences that they touch, and the requests next to those.
 * No span crosses the edge of a string, so JSON stays valid. `matches` are ordered by their start.
 */
export function* widen(text: string, matches: readonly Scored[], tasks: Head): Steps<Scored[]> {
  const parts = yield* readParts(text, matches, tasks);
  yield;
  let first = 0;
  for (const match of matches) {
    while (first < parts.length && parts[first]!.end <= match.start) first++;
    for (let at = first; at < parts.length && parts[at]!.start < match.end; at++) {
      if (match.score > (parts[at]!.match?.score ?? 0)) parts[at]!.match = match;
    }
  }
  const seeds = parts.flatMap(({ match }, index) => (match ? [index] : []));
  for (const seed of seeds) spread(parts, seed);

  const spans: Scored[] = [];
  parts.forEach(({ start, end, match }, index) => {
    if (!match) return;
    const [before, last] = [parts[index - 1], spans.at(-1)];
    if (!last || !before?.match || before.breakAfter === FIELD_BREAK) return void spans.push({ ...match, start, end });
    Object.assign(last, match.score > last.score ? { rule: match.rule, score: match.score } : {}, { end });
  });
  return spans;
}
