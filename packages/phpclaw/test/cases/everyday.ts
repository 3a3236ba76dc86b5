import { createGuards } from 'phpclaw';
import { expect } from 'vitest';
import { readCases } from './read.js';

// The marker splits what would look like a live key.
const readRows = (name) => readCases(name).map((row) => JSON.parse(JSON.stringify(row).replaceAll('{{}}', '')));

export const everydayRows = readRows('everyday');
export const reportedRows = readRows('reported');

function isJson(text) {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

export async function checkEveryday({ preset = 'recommended', stage, text, expect: expected, hidden, kept }) {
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
