export { discoverGuards } from './discovery/discover-guards.js';
export type { DiscoveredGuard, Discovery } from './discovery/discover-guards.js';
export { loadGuards } from './config-file.js';
export { importInstalled } from './discovery/import-installed.js';
