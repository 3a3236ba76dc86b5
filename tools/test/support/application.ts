import { fileURLToPath } from 'node:url';

/**
 * A folder where every built package is installed, for a test's child process to run in. The aliases do not reach a
 * child, and a package that `phpclaw` depends on cannot install it without making the build circular.
 */
export const APPLICATION = fileURLToPath(new URL('../..', import.meta.url));
