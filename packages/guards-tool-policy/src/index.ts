export type { ToolPolicyOptions } from './options.js';
export { ToolPolicyGuard } from './tool-policy-guard.js';
