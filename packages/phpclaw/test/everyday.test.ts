import { test } from 'vitest';
import { checkEveryday, everydayRows } from './cases/everyday.js';

// The rest need @phpclaw/guards-neural, and are tested there.
test.each(everydayRows.filter(({ preset }) => preset !== 'thorough'))('$id holds', checkEveryday);
