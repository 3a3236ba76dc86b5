import type { Entry } from './entry.js';
import { cleans } from './who-acts.js';

const READ_BY_THE_MODEL = ['input', 'context', 'tool_output'] as const;

/** Whether a guard keeps data from the model, as opposed to judging attacks, lengths or rates. */
export function hidesData({ guard, traits, actions }: Entry): boolean {
  if (traits.findsAttacks) return false;
  return READ_BY_THE_MODEL.some((stage) => (guard.findsPrivateData ? actions[stage] : cleans(actions[stage])));
}
