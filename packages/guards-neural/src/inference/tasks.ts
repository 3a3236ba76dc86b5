import { classify } from './classifier.js';
import type { Tasks } from './protocol.js';
import { scoreSentences } from './score-sentences.js';
import { tagWords } from './tag-words.js';

export const TASKS: Tasks = { classify, scoreSentences, tagWords };
