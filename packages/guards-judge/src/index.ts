export { JudgeGuard, type JudgeOptions } from './judge-guard.js';
