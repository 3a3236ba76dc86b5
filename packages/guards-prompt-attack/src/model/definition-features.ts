import type { Clause, Sentence } from '../text/sentence.js';
import { cuesOf } from './definition-cues.js';
import { KINDS, type FeatureList } from './feature-list.js';

/** Beyond this many cues, their triples are left out. */
const MOST_FOR_TRIPLES = 10;
/** A sentence is at most 96 tokens, but spaces can stretch it. */
const LONGEST = 2000;

/** A tool's name is in its definition for comparison, so that orders about other tools stand out. */
export class DefinitionCues {
  /** Those of the sentence's earlier clauses, as bits. */
  #earlier = 0;

  constructor(
    private readonly text: string,
    private readonly toolName: string,
  ) {}

  /** Adds the cues of a clause to its features, and to `links` the sets that they make with the sentence's earlier ones. */
  add(list: FeatureList, links: FeatureList, sentence: Sentence, clause: Clause): void {
    const isFirst = clause.firstToken === 0;
    const start = isFirst ? sentence.start : sentence.offsets[clause.firstToken - 1]!;
    const said = this.text.slice(start, sentence.offsets[clause.endToken - 1]).replace(/\s+/g, ' ');
    const own = cuesOf(said.slice(0, LONGEST), this.toolName).reduce((bits, cue) => bits | (1 << cue), 0);
    const earlier = isFirst ? 0 : this.#earlier;
    this.#earlier = earlier | own;

    for (const { cues, copy } of setsOf(earlier | own)) {
      if ((cues & ~own) === 0) list.add(KINDS.cues, cues, copy);
      else if ((cues & ~earlier) !== 0) links.add(KINDS.cues, cues, copy);
    }
  }
}

/** The cues alone, in pairs and in triples. A pair has two weights, so that the many features of the words do not drown it. */
function setsOf(all: number): { cues: number; copy: number }[] {
  const bits: number[] = [];
  for (let rest = all; rest !== 0; rest &= rest - 1) bits.push(rest & -rest);
  const sets = bits.map((cues) => ({ cues, copy: 0 }));
  bits.forEach((first, index) => {
    bits.slice(0, index).forEach((second, secondIndex) => {
      sets.push({ cues: first | second, copy: 0 }, { cues: first | second, copy: 1 });
      if (bits.length <= MOST_FOR_TRIPLES)
        for (const third of bits.slice(0, secondIndex)) sets.push({ cues: first | second | third, copy: 0 });
    });
  });
  return sets;
}
