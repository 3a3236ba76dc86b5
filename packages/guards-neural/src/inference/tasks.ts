import { classify } from './classifier.js';
import { scoreSentences } from './score-sentences.js';
import { tagWords } from './tag-words.js';

/** What the thread can be asked. Each task loads its model when it first runs. */
export const TASKS = { classify, scoreSentences, tagWords };
