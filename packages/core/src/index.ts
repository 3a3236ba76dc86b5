export { checkName } from './check-name.js';
export { checkOptions } from './check-options.js';
export { ConfigError } from './config-error.js';
export type { Action, Finding, Guard, Match, ScanContext, Stage, Stages } from './contract.js';
export { GuardException } from './guard-exception.js';
export { MatchingGuard } from './matching-guard.js';
