export type { PromptAttackModel } from './model/head.js';
export { PromptAttackGuard, type PromptAttackOptions } from './prompt-attack-guard.js';
