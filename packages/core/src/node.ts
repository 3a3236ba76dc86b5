export { discoverGuards } from './node/discover-guards.js';
export type { DiscoveredGuard, Discovery } from './catalogue/discovery.js';
export { loadGuards } from './node/config-file.js';
export { importInstalled } from './node/import-installed.js';
export { FolderStore } from './node/folder-store.js';
