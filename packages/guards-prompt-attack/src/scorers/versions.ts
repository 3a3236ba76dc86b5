import type { PromptAttackModel } from '../model/format.js';
import type { Scorer } from './scorer.js';
import { version1 } from './version-1.js';
import { version2 } from './version-2.js';

export const scorerFor = (model: PromptAttackModel): Scorer => (model.version === 1 ? version1 : version2)(model);
