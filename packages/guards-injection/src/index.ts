export { HomoglyphGuard } from './homoglyph-guard.js';
export { InjectionGuard } from './injection-guard.js';
export type { PhraseOptions } from './phrase-list.js';
export { RoleSwitchGuard } from './role-switch-guard.js';
export { ToolOutputGuard } from './tool-output-guard.js';
