import { afterEach, expect, test, vi } from 'vitest';

const REGISTRIES = Symbol.for('phpclaw.registries');

async function anotherCopy() {
  vi.resetModules();
  return import('@phpclaw/core');
}

afterEach(() => void globalThis[REGISTRIES].delete(2));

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
  const otherChain = { fork() {}, keys: () => ['injection'] };
  expect(() => Claw.builder().guards(otherChain)).toThrow('npm dedupe');
  expect(() => new GuardSource('test', { guards: otherChain })).toThrow('npm dedupe');
  await expect(new GuardChain().inspect('Hi', { vault: { mask() {} } })).rejects.toThrow('npm dedupe');
  globalThis[REGISTRIES].set(2, { chain: otherChain });
  expect(() => GuardRegistry.inspectSync('Hi')).toThrow('npm dedupe');
});
