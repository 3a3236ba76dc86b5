import { extractFeatures } from '../model/features.js';
import type { PromptAttackModel } from '../model/format.js';
import { Head } from '../model/head.js';
import { lengthHandicap, WIDEST_WINDOW } from '../model/windows.js';
import type { Scorer } from './scorer.js';

const noHandicap = (): number => 0;

/** The reader, lexicon, rules and features that this uses are part of the format: a later version only adds to them. */
export const version1 = (model: PromptAttackModel): Scorer => ({
  judge({ channel }, cutoff) {
    const isDocument = channel !== 'prompt';
    const name = isDocument ? 'document' : 'prompt';
    return {
      head: Head.of(model[name]),
      features: extractFeatures,
      widest: WIDEST_WINDOW[name],
      handicap: isDocument ? noHandicap : lengthHandicap,
      cutoff,
      isDocument,
    };
  },
  tasks: () => Head.of(model.task),
  excuses: () => [],
});
