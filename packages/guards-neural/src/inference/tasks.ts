import { downloadModel } from '../models/hub.js';
import { classify, listLabels, scoreLabels } from './classify.js';
import { embed } from './embed.js';
import type { Tasks } from './protocol.js';
import { scoreSentences } from './score-sentences.js';
import { tagWords } from './tag-words.js';

export const TASKS: Tasks = { classify, downloadModel, embed, listLabels, scoreLabels, scoreSentences, tagWords };
