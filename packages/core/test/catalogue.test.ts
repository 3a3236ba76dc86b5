import { ConfigError, GuardCatalogue, GuardException, GuardRegistry } from '@phpclaw/core';
import { beforeEach, describe, expect, test } from 'vitest';
import { entryOfClass, keyFromClassName } from '../src/catalogue/entries.js';

const guardFor = (word) =>
  class WordGuard {
    scan(text) {
      if (text.includes(word)) throw new GuardException(word);
    }
  };

beforeEach(() => {
  delete globalThis[Symbol.for('phpclaw.catalogue')];
  GuardRegistry.reset();
});

test.each([
  ['PiiDetectionGuard', 'pii_detection'],
  ['NoSQLInjectionGuard', 'no_sql_injection'],
  ['Base64Guard', 'base64'],
  ['GuardRail', 'guard_rail'],
  ['Guard', 'guard'],
])('%s has the key %s', (name, key) => {
  expect(keyFromClassName(name)).toBe(key);
});

describe('register', () => {
  test('fills in defaults', () => {
    GuardCatalogue.register({ class: guardFor('a') });
    expect(GuardCatalogue.entries()).toMatchObject([
      { key: 'word', className: 'WordGuard', priority: 50, enabledByDefault: false },
    ]);
  });

  test('does not run the guard, even one that is enabled by default', async () => {
    GuardCatalogue.register({ class: guardFor('a'), enabledByDefault: true });
    expect(GuardCatalogue.defaultEnabledKeys()).toEqual(['word']);
    await expect(GuardRegistry.scan('a')).resolves.toBeUndefined();
  });

  test('accepts a scan that is a class field', () => {
    GuardCatalogue.register({
      key: 'field',
      class: class {
        scan = () => {};
      },
    });
    expect(GuardCatalogue.keys()).toEqual(['field']);
  });

  test.each([
    [{ key: 'injection' }, /reserved for @phpclaw\/guards-injection/],
    [{ key: 'injection', package: 'other' }, /reserved/],
    [{ key: 'inj\u0435ction' }, /not valid/],
    [{ key: '' }, /not valid/],
    [{ priority: '1' }, /must be a number/],
    [{ priorty: 1 }, /Did you mean "priority"/],
    [{ class: undefined }, /needs "class"/],
    [{ class: class Empty {} }, /Empty is not a guard/],
  ])('refuses %o', (change, message) => {
    expect(() => GuardCatalogue.register({ class: guardFor('a'), ...change })).toThrow(message);
    expect(GuardCatalogue.keys()).toEqual([]);
  });

  test.each([undefined, 'one'])('gives no key away twice (first package: %s)', (name) => {
    GuardCatalogue.register({ class: guardFor('a'), package: name });
    expect(() => GuardCatalogue.register({ class: guardFor('b') })).toThrow(/"word" is taken/);
    expect(() => GuardCatalogue.register({ class: guardFor('b'), package: 'two' })).toThrow(ConfigError);
  });

  test('a second copy of a package shares the entry of the first', () => {
    const [first, second] = [guardFor('a'), guardFor('a')];
    GuardCatalogue.register({ class: first, package: 'one' });
    GuardCatalogue.register({ class: second, package: 'one' });
    expect(GuardCatalogue.entries()).toHaveLength(1);
    expect(entryOfClass(second).class).toBe(first);
  });
});

test('activating the defaults of an empty catalogue is an error', () => {
  expect(() => GuardCatalogue.activateDefaults()).toThrow(/no default guard/);
});

describe('activation', () => {
  const [Late, Early] = [guardFor('late'), guardFor('early')];
  const active = () => [Early, Late].map((guardClass) => GuardRegistry.has(guardClass));

  beforeEach(() => {
    GuardCatalogue.register({ key: 'late', class: Late, priority: 9, enabledByDefault: true });
    GuardCatalogue.register({ key: 'early', class: Early, priority: 1 });
  });

  test('follows the priorities of the catalogue', async () => {
    expect(GuardCatalogue.keys()).toEqual(['early', 'late']);
    GuardCatalogue.activateEnabled(['late', 'early']);
    await expect(GuardRegistry.scan('late and early')).rejects.toMatchObject({ guardKey: 'early' });
  });

  test('keeps an instance that is already registered', async () => {
    GuardRegistry.register(Object.assign(new Late(), { scan() {} }));
    GuardCatalogue.activateEnabled(['late']);
    await expect(GuardRegistry.scan('late')).resolves.toBeUndefined();
  });

  test.each([
    [['late', 'erly'], 'Unknown guard "erly". Did you mean "early"? Run "phpclaw list" to see all.'],
    [['late', 'pii_detection'], /npm install @phpclaw\/guards-pii.*await GuardCatalogue\.boot\(\)/],
    ['late', /must be a list/],
  ])('activates nothing for %j', (keys, message) => {
    expect(() => GuardCatalogue.activateEnabled(keys)).toThrow(message);
    expect(active()).toEqual([false, false]);
  });

  test.each([
    [{}, [false, true]],
    [{ guards_enabled: ['early'] }, [true, false]],
    [{ guards_enabled: [] }, [false, false]],
  ])('reads the settings %j', (settings, expected) => {
    GuardCatalogue.activateFromSettings(settings);
    expect(active()).toEqual(expected);
  });
});
