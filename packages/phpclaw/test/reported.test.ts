import { test } from 'vitest';
import { checkEveryday, reportedRows } from './cases/everyday.js';

test.each(reportedRows)('$id holds', checkEveryday);
