export { MessageLengthGuard, type MessageLengthOptions } from './message-length-guard.js';
