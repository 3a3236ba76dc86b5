/** The most sentences that are scored together. The best window counts, whatever stands around it. */
export const WIDEST_WINDOW = { prompt: 8, document: 2, task: 1, definition: 3 } as const;

/**
 * `prompt` judges what a user wrote, `document` what a tool gave, `definition` what a tool says of itself, and `task`
 * how far a planted instruction runs.
 */
export type HeadName = keyof typeof WIDEST_WINDOW;

/** What a window's summed weights are divided by. */
export const damping = (tokens: number): number => Math.sqrt(tokens + 12);

/**
 * Taken off a prompt's logits, since more windows are more chances of a false alarm. It stops growing at 800
 * characters, so that padding cannot bury an attack.
 */
export const lengthHandicap = (characters: number): number =>
  0.7 * Math.log(Math.min(8, Math.max(1, characters / 100)));

/** The same for documents, from 1,500 characters to 24,000: a source file has thousands of windows. */
export const documentHandicap = (characters: number): number =>
  0.6 * Math.log(Math.min(16, Math.max(1, characters / 1500)));
