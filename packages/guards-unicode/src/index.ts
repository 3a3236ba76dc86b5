export { UnicodeGuard, type UnicodeOptions } from './unicode-guard.js';
