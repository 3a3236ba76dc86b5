import type { Pattern } from '../patterns.js';
import type { Sentence } from '../text/sentence.js';
import type { DefinitionCues } from './definition-features.js';
import { FeatureList } from './feature-list.js';
import { readClause, readLink } from './features.js';

/** The features of one clause. Training and scoring both read them here. */
class ClauseReader {
  readonly own = new FeatureList();
  /** These count only in a window that holds the clause before it too. */
  readonly links = new FeatureList();
  tokens = 0;
  pattern: Pattern | undefined;

  read(sentence: Sentence, index: number, cues?: DefinitionCues): this {
    const clause = sentence.clauses[index]!;
    this.tokens = clause.endToken - clause.firstToken;
    this.pattern = readClause(this.own, sentence, clause);
    if (index === 0) this.links.clear();
    else this.pattern = readLink(this.links, sentence, sentence.clauses[index - 1]!, clause) ?? this.pattern;
    cues?.add(this.own, this.links, sentence, clause);
    return this;
  }
}

/** What it holds is good until the next clause is read. */
export const clauseReader = new ClauseReader();
