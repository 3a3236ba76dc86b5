// Which of the programs that tests use are installed. Nx puts this line in each test's cache key, so that a run that
// skipped tests is not replayed once they can run.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findPostgres } from './postgres-server.mjs';

const folders = (process.env.PATH ?? '').split(delimiter);
const installed = (name) => folders.some((folder) => existsSync(join(folder, name)));

console.log([...['redis-server', 'chromium'].filter(installed), findPostgres()].join());
