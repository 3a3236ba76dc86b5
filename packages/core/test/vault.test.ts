import { GuardChain, Vault } from '@phpclaw/core';
import fc from 'fast-check';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { chainOf, finder } from './fixtures.js';

const masking = chainOf(finder(/\w+@\w+/g, 'email'), { input: 'mask' });

test('10,000 distinct values each come back in their own place', () => {
  const text = Array.from({ length: 10_000 }, (_, index) => `u${index}@x`).join(' ');
  const verdict = masking.inspectSync(text);
  expect(new Set(verdict.text.split(' ')).size).toBe(10_000);
  expect(verdict.text).not.toContain('@');
  expect(verdict.vault.restore(verdict.text)).toBe(text);
});

test('mask then restore gives any text back, even one that looks masked', () => {
  const bits = fc.constantFrom('a@x', 'b@x', '<EMAIL_1>', '<EMAIL_2>', '<EMAIL_', '<', '>', '1>', ' ', '$&', '🙂');
  fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit: bits }), { maxLength: 3 }), async (texts) => {
      const { value, vault } = await masking.inspectValue({ texts });
      expect(vault.restore(value)).toEqual({ texts });
    }),
  );
});

test('a vault that is passed in keeps its placeholders; otherwise each request has its own', () => {
  const vault = new Vault();
  expect(['a@x', 'b@x a@x'].map((text) => masking.inspectSync(text, { vault }).text)).toEqual([
    '<EMAIL_1>',
    '<EMAIL_2> <EMAIL_1>',
  ]);
  expect(masking.inspectSync('Hi').vault.restore('<EMAIL_1>')).toBe('<EMAIL_1>');
});

test('logging a verdict shows no value', () => {
  const verdict = masking.inspectSync('mira@example');
  expect(inspect(verdict, { showHidden: true, getters: true, depth: null }) + JSON.stringify(verdict)).not.toContain(
    'mira',
  );
});

test('a vault numbers from where it is told to, and leaves lower numbers alone', () => {
  const vault = new Vault({ firstNumber: 500 });
  expect([vault.mask('email', 'a@x'), vault.mask('email', 'b@x')]).toEqual(['<EMAIL_500>', '<EMAIL_501>']);
  expect(vault.restore('<EMAIL_1> <EMAIL_501>')).toBe('<EMAIL_1> b@x');
  for (const firstNumber of [0, 1.5, 1e9]) expect(() => new Vault({ firstNumber })).toThrow(/firstNumber/);
});

test('a long value is masked where it recurs, and a text that only begins and ends like it is not', async () => {
  const [value, nearMiss] = ['x', 'y'].map((middle) => `${'ab'.repeat(200)}${middle}${'ab'.repeat(200)}`);
  const vault = new Vault();
  vault.mask('key', value);
  const { text } = await new GuardChain().inspect(`${nearMiss} abab${value}ab`, { vault });
  expect(text).toBe(`${nearMiss} abab<KEY_1>ab`);
});
