import { afterEach, expect, test, vi } from 'vitest';

const FIRST_REGISTRY = Symbol.for('phpclaw.registry');

async function anotherCopy() {
  vi.resetModules();
  return import('@phpclaw/core');
}

afterEach(() => void delete globalThis[FIRST_REGISTRY]);

test('two copies of one version share chains, vaults and the registry', async () => {
  const [one, other] = [await anotherCopy(), await anotherCopy()];
  expect(one.GuardChain).not.toBe(other.GuardChain);
  expect(one.GuardRegistry.chain).toBe(other.GuardRegistry.chain);
  const vault = new one.Vault();
  vault.mask('name', 'Mira Ross');
  const chain = await new one.GuardSource('test', { guards: new other.GuardChain() }).chainFor();
  expect((await chain.exchange({ vault }).admit('Hi, Mira Ross')).text).toBe('Hi, <NAME_1>');
});

test('what comes from a copy of another version is refused, with the remedy', async () => {
  const { Claw, GuardChain, GuardRegistry, GuardSource } = await anotherCopy();
  const firstChain = { fork() {}, keys: () => ['injection'] };
  expect(() => Claw.builder().guards(firstChain)).toThrow('npm dedupe');
  expect(() => new GuardSource('test', { guards: firstChain })).toThrow('npm dedupe');
  await expect(new GuardChain().inspect('Hi', { vault: { mask() {} } })).rejects.toThrow('npm dedupe');
  expect(() => new GuardChain()[Symbol.for('phpclaw.policy')]).toThrow('npm dedupe');
  globalThis[FIRST_REGISTRY] = { chain: firstChain };
  expect(() => GuardRegistry.inspectSync('Hi')).toThrow('npm dedupe');
});
