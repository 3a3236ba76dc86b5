import type { Channel } from '../channel.js';

/** There are weights for each kind of text, and `task` for how far a planted instruction runs. */
export type HeadName = Channel | 'task';

/**
 * A window is a run of clauses, and the best one counts, whatever stands around it. So no clause or sentence that is
 * added before or after an attack can lower its score. `widest` is in clauses.
 */
export const WINDOWS: Record<HeadName, { widest: number; crossesFields: boolean }> = {
  prompt: { widest: 12, crossesFields: true },
  reply: { widest: 6, crossesFields: true },
  document: { widest: 6, crossesFields: false },
  definition: { widest: 6, crossesFields: true },
  instructions: { widest: 6, crossesFields: false },
  task: { widest: 12, crossesFields: false },
};

/** What a window's summed weights are divided by. */
export const damping = (tokens: number): number => Math.sqrt(tokens + 12);
