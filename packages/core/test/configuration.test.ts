import { ConfigError, createGuards, GuardCatalogue, GuardRegistry } from '@phpclaw/core';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { ProfanityGuard } from './fixtures.js';

GuardCatalogue.register({ key: 'profanity', class: ProfanityGuard, priority: 45 });

describe('createGuards', () => {
  const none = (rest) => ({ preset: 'none', ...rest });

  test.each([
    [{ preset: 'orignal' }, 'Unknown preset "orignal". Did you mean "original"?'],
    [{}, '@phpclaw/guards-length'],
    [none({ gaurds: {} }), 'Did you mean "guards"?'],
    [none({ mode: 'monitr' }), 'Did you mean "monitor"?'],
    [none({ guards: { profanty: false } }), 'Did you mean "profanity"?'],
    [none({ guards: { profanity: 'yes' } }), 'must be true, false or an object'],
    [none({ guards: { profanity: { stage: {} } } }), 'Did you mean "stages"?'],
    [none({ guards: { profanity: { stages: { imput: 'block' } } } }), 'Did you mean "input"?'],
    [none({ guards: { profanity: { stages: { input: 'blok' } } } }), 'Did you mean "block"?'],
    [none({ guards: { profanity: { options: {} } }, use: [new ProfanityGuard()] }), 'both an instance'],
    [none({ limits: { maxChars: 0 } }), 'must be a positive integer'],
    [none({ limits: { timeoutMs: 2 ** 40 } }), 'at most'],
    [none({ use: [ProfanityGuard] }), 'not its class'],
    [none({ use: [{}] }), 'scan() method'],
    [null, 'must be an object'],
  ])('refuses %j', (config, message) => {
    expect(() => createGuards(config)).toThrow(ConfigError);
    expect(() => createGuards(config)).toThrow(message);
  });

  test('merges stages over the defaults of a guard', () => {
    const chain = createGuards(none({ guards: { profanity: { stages: { output: 'block', context: false } } } }));
    const blocking = ['input', 'context', 'tool_arguments', 'tool_output', 'output'].filter(
      (stage) => !chain.inspectSync('badword', { stage }).allowed,
    );
    expect(blocking).toEqual(['input', 'tool_arguments', 'output']);
  });
});

describe('GuardRegistry', () => {
  test('is one chain for every copy of core, and warns once when it is empty', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    vi.resetModules();
    const other = await import('@phpclaw/core');
    other.GuardRegistry.register(new ProfanityGuard());
    await expect(GuardRegistry.scan('badword')).rejects.toMatchObject({ guardKey: 'profanity' });
    expect(warn).not.toHaveBeenCalled();
    GuardRegistry.reset();
    await other.GuardRegistry.scan('badword');
    await GuardRegistry.scan('badword');
    expect(warn).toHaveBeenCalledOnce();
  });

  test('refuses to register defaults when none is catalogued', () => {
    expect(() => GuardRegistry.registerDefaults()).toThrow('No default guard is catalogued');
  });
});

test('any JSON as a configuration gives a chain or a ConfigError', () => {
  const settings = fc.record(
    { stages: fc.jsonValue(), options: fc.jsonValue(), priority: fc.jsonValue() },
    { requiredKeys: [] },
  );
  const guards = fc.dictionary(
    fc.constantFrom('profanity', '__proto__', 'toString', ''),
    fc.oneof(fc.jsonValue(), settings),
  );
  const config = fc.record(
    { preset: fc.constant('none'), guards, mode: fc.jsonValue(), limits: fc.jsonValue(), use: fc.jsonValue() },
    { requiredKeys: ['preset'] },
  );
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), config), (value) => {
      let outcome;
      try {
        outcome = createGuards(value).inspectSync('Hi').allowed;
      } catch (error) {
        outcome = error instanceof ConfigError || error;
      }
      expect(outcome).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
