export { CodeInjectionGuard, type CodeInjectionOptions } from './code-injection-guard.js';
