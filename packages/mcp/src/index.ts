export { guardTransport } from './guard-transport.js';
export type { GuardedRequest, GuardTransportOptions } from './options.js';
