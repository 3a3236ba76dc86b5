export { checkGuard, type GuardSamples } from './check-guard.js';
export { checkPackage } from './check-package.js';
