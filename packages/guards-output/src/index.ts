export { LinksGuard, type LinksOptions } from './links-guard.js';
export { PromptLeakGuard, type PromptLeakOptions } from './prompt-leak-guard.js';
