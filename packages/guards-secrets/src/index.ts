export { SecretsGuard, type SecretsOptions } from './secrets-guard.js';
