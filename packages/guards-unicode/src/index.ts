export { UnicodeGuard } from './unicode-guard.js';
