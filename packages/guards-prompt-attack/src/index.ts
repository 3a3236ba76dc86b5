export { channelOf, type Channel } from './channel.js';
export type { PromptAttackModel } from './model/format.js';
export { PromptAttackGuard, type PromptAttackOptions } from './prompt-attack-guard.js';
