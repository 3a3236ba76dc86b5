import { cleans, STAGES } from '../findings/finding.js';
import type { Entry } from './entry.js';

/** A value that is masked at one stage may recur at any other, and memory is read together with the message. */
const cleansFor = (reader: Entry, { actions }: Entry): boolean =>
  STAGES.some(
    (stage) => actions[stage] === 'mask' || (cleans(actions[stage]) && (reader.actions[stage] || stage === 'context')),
  );

/** By priority, except that a guard which may see only cleaned text waits for all that clean what it reads. */
export function inOrder(entries: readonly Entry[]): Entry[] {
  return entries
    .map((entry) => {
      const cleaners = entry.traits.cleanedOnly ? entries.filter((other) => cleansFor(entry, other)) : [];
      const last = Math.max(...cleaners.map(({ priority }) => priority));
      return { entry, rank: Math.max(entry.priority, last), waits: Number(entry.priority <= last) };
    })
    .sort((a, b) => a.rank - b.rank || a.waits - b.waits)
    .map(({ entry }) => entry);
}
