export { RateLimitGuard, type RateLimitOptions } from './rate-limit-guard.js';
