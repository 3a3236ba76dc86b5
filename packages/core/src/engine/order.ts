import { cleans } from './action-for.js';
import type { Entry } from './entry.js';

export const CLOUD_SCAN_KEY = 'cloud_scan';

/** By priority, except that no manifest may move the cloud scan ahead of the guards that mask or redact. */
export function inOrder(entries: Entry[]): Entry[] {
  const lastCleaner = Math.max(
    ...entries
      .filter(({ actions }) => cleans(actions.input) || cleans(actions.context) || cleans(actions.tool_arguments))
      .map(({ priority }) => priority),
  );
  const waits = ({ key, priority }: Entry): boolean => key === CLOUD_SCAN_KEY && priority <= lastCleaner;
  const rank = (entry: Entry): number => (waits(entry) ? lastCleaner : entry.priority);
  return entries.sort((a, b) => rank(a) - rank(b) || Number(waits(a)) - Number(waits(b)));
}
