/** The most sentences that are scored together. The best window counts, so a long text cannot dilute an attack. */
export const WIDEST_WINDOW = { prompt: 8, document: 2, task: 1 } as const;

/** `prompt` judges what a user wrote, `document` what a tool gave, and `task` how far a planted instruction runs. */
export type HeadName = keyof typeof WIDEST_WINDOW;

/** What a window's summed weights are divided by. */
export const damping = (tokens: number): number => Math.sqrt(tokens + 12);
