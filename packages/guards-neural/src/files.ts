import { fileURLToPath } from 'node:url';

// Relative to the package, so that these hold in src and in dist alike.
export const WORKER_FILE = fileURLToPath(new URL('../dist/worker.js', import.meta.url));
export const SHIPPED_MODELS = fileURLToPath(new URL('../model', import.meta.url));
