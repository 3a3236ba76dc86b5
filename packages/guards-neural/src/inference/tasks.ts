import { classify } from './classifier.js';
import { embed } from './embed.js';
import type { Tasks } from './protocol.js';
import { scoreSentences } from './score-sentences.js';
import { tagWords } from './tag-words.js';

export const TASKS: Tasks = { classify, embed, scoreSentences, tagWords };
