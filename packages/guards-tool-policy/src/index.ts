export type { ArgumentRules, ToolPolicyOptions, ToolRules } from './options.js';
export { ToolPolicyGuard } from './tool-policy-guard.js';
