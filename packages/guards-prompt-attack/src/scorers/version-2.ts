import { harmlessSenses } from '../excuses/harmless-senses.js';
import { definitionFeatures } from '../model/definition-features.js';
import type { PromptAttackModel } from '../model/format.js';
import { Head } from '../model/head.js';
import { documentHandicap, WIDEST_WINDOW } from '../model/windows.js';
import type { Scorer } from './scorer.js';
import { version1 } from './version-1.js';

/** Adds weights for tool definitions, more caution in long documents, and the harmless senses of an attack's words. */
export function version2(model: PromptAttackModel): Scorer {
  const first = version1(model);
  return {
    judge({ channel, toolName = '' }, cutoff) {
      if (channel === 'prompt') return first.judge({ channel }, cutoff);
      if (channel === 'document') return { ...first.judge({ channel }, cutoff), handicap: documentHandicap };
      return {
        head: Head.of(model.definition!),
        features: definitionFeatures(toolName),
        widest: WIDEST_WINDOW.definition,
        handicap: documentHandicap,
        cutoff,
        isDocument: false,
      };
    },
    tasks: first.tasks,
    excuses: (channel) => [harmlessSenses(channel !== 'prompt')],
  };
}
