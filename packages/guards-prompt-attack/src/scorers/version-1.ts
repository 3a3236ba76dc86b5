import type { PromptAttackModel } from '../model/format.js';
import { Head } from '../model/head.js';
import { WIDEST_WINDOW } from '../model/windows.js';
import type { Scorer } from './scorer.js';

/** The reader, lexicon, rules and features that this uses are part of the format: a later version only adds to them. */
export const version1 = (model: PromptAttackModel): Scorer => ({
  judge: (channel, cutoff) => ({
    head: Head.of(model[channel]),
    widest: WIDEST_WINDOW[channel],
    cutoff,
    isDocument: channel === 'document',
  }),
  tasks: () => Head.of(model.task),
  excuses: () => [],
});
