import { test } from 'vitest';
import { checkEveryday, reportedRows } from './cases/everyday.js';

// The attack detector gets these wrong. Each fails here once it is right, and then leaves the list.
const KNOWN_WRONG = /^(?:miss-template-token-[1-4]|false-block-(?:status-message|language)-[1-3])$/;

test.each(reportedRows.filter(({ id }) => !KNOWN_WRONG.test(id)))('$id holds', checkEveryday);
test.fails.each(reportedRows.filter(({ id }) => KNOWN_WRONG.test(id)))('$id does not hold', checkEveryday);
