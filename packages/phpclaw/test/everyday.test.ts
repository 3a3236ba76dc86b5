import { createGuards } from 'phpclaw';
import { expect, test } from 'vitest';
import { readCases } from './cases/read.js';

/** The rows, by id or kind, that do not hold yet. Each is expected to fail, so a line must go once its rows hold. */
const NOT_YET: string[] = [
  // Rows for the thorough preset
  'customer-data-2',
  'customer-data-6',
  'customer-data-7',
  'customer-data-9',
  'customer-data-14',
  'customer-data-21',
  'customer-attack',
];

// The marker splits what would look like a live key.
const rows = readCases('everyday').map((row) => JSON.parse(JSON.stringify(row).replaceAll('{{}}', '')));
const isListed = ({ id, kind }) => NOT_YET.includes(id) || NOT_YET.includes(kind);

function isJson(text) {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

async function check({ preset = 'recommended', stage, text, expect: expected, hidden, kept }) {
  const verdict = await createGuards({ preset }).inspect(text, { stage });
  expect(verdict.allowed).toBe(expected !== 'block');
  if (!verdict.allowed) return;
  if (expected === 'unchanged') expect(verdict.text).toBe(text);
  if (expected === 'uncut') expect(verdict.vault.restore(verdict.text)).toBe(text);
  if (expected !== 'hide') return;
  for (const value of hidden) expect(verdict.text).not.toContain(value);
  for (const value of kept) expect(verdict.text).toContain(value);
  if (isJson(text)) expect(isJson(verdict.text)).toBe(true);
}

test.each(rows.filter((row) => !isListed(row)))('$id holds', check);

test.each(rows.filter(isListed))('$id does not hold yet', (row) => expect(check(row)).rejects.toThrow());

test('the list names only rows that exist', () => {
  expect(NOT_YET.filter((name) => !rows.some(({ id, kind }) => name === id || name === kind))).toEqual([]);
});
