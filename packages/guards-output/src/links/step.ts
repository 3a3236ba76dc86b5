import type { Rule } from './url-judge.js';

/** A construct that was read, and the rule that it breaks, if any. Without `start` it begins where reading did. */
export type Step = { start?: number; end: number; rule: Rule | undefined };
