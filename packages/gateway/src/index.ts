export type { GatewayOptions } from './options.js';
export { startGateway, type Gateway } from './start-gateway.js';
