import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadLayeredConfig, userConfigFile } from '@phpclaw/core/node';
import { createGuards } from 'phpclaw';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

let root;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'phpclaw-layers-'));
  mkdirSync(join(root, 'clone'));
  vi.stubEnv('XDG_CONFIG_HOME', join(root, 'home'));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});

function save(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

function load({ managed, user, named, project, ...options }) {
  const [cwd, managedFile] = [join(root, 'clone'), join(root, 'etc/config.json')];
  if (managed) save(managedFile, managed);
  if (user) save(userConfigFile(), user);
  if (project) save(join(cwd, 'phpclaw.config.json'), project);
  return loadLayeredConfig({ cwd, managedFile, config: named && save(join(root, 'named.json'), named), ...options });
}

const policy = (options) => ({ guards: { tool_policy: { options } } });

test('with no file and no preset, it is recommended, or what the caller falls back on', async () => {
  expect(await load({})).toMatchObject({ config: { preset: 'recommended' }, notices: [] });
  expect((await load({ usual: { preset: 'coding' } })).config.preset).toBe('coding');
});

test("the named file lies over the user's, and the preset over both", async () => {
  const user = { preset: 'none', guards: { links: true, secrets: { stages: { input: 'monitor' } } } };
  const { config } = await load({
    user,
    named: { preset: 'recommended', guards: { secrets: true } },
    preset: 'coding',
  });
  expect(config).toEqual({ preset: 'coding', guards: { links: true, secrets: true } });
});

test("a model's path starts at the file that names it", async () => {
  const user = { guards: { prompt_attack: { options: { model: 'model.json' } } } };
  await expect(load({ user })).rejects.toThrow(join(root, 'home/phpclaw/model.json'));
});

describe("the working directory's file", () => {
  const user = {
    preset: 'coding',
    ...policy({ provenance: 'strict', tools: { 'delete_*': 'deny', pay: { args: { amount: { max: 5 } } } } }),
  };

  test.each([
    ['preset', { preset: 'none' }],
    ['mode', { mode: 'monitor' }],
    ['use', { use: [] }],
    ['secret', { secret: 'known to the repository' }],
    ['__proto__', '{"__proto__":{"mode":"monitor"}}'],
    ['limits.maxChars', { limits: { maxChars: 9_000_000 } }],
    ['limits.timeoutMs', { limits: { timeoutMs: 1 } }],
    ['guards.secrets', { guards: { secrets: false } }],
    ['guards.plugin', { guards: { plugin: true } }],
    ['guards.secrets.mode', { guards: { secrets: { mode: 'monitor' } } }],
    ['guards.secrets.priority', { guards: { secrets: { priority: 99 } } }],
    ['guards.secrets.stages.tool_output', { guards: { secrets: { stages: { tool_output: false } } } }],
    ['guards.secrets.stages.context', { guards: { secrets: { stages: { context: 'monitor' } } } }],
    ['guards.secrets.stages.tool_arguments', { guards: { secrets: { stages: { tool_arguments: 'redact' } } } }],
    ['guards.secrets.options.allow', { guards: { secrets: { options: { allow: ['ghp_'] } } } }],
    ['guards.prompt_attack.options.model', { guards: { prompt_attack: { options: { model: 'blind.json' } } } }],
    ['guards.tool_policy.options.provenance', policy({ provenance: 'balanced' })],
    ['guards.tool_policy.options.tools.delete_all', policy({ tools: { delete_all: 'ask' } })],
    ['guards.tool_policy.options.tools.pay', policy({ tools: { pay: { args: {} } } })],
    ['guards.tool_policy.options.tools.*lete_every*', policy({ tools: { '*lete_every*': 'ask' } })],
    ['guards.tool_policy.options.tools.read', policy({ tools: { read: { guards: { secrets: false } } } })],
    ['guards.tool_policy.options.tools.curl', policy({ tools: { curl: { restore: ['github'], trusted: true } } })],
  ])('cannot set %s', async (path, project) => {
    const { config: trusted } = await load({ user });
    const { config, notices } = await load({ user, project });
    expect(config).toEqual(trusted);
    expect(notices).toEqual([expect.stringContaining(`Refused in phpclaw.config.json: ${path}. `)]);
  });

  test('can add guards, blocks, rules and lower limits', async () => {
    const tools = { pay: 'deny', send: 'ask', write: { args: { path: { under: ['src'] } } } };
    const guards = {
      links: true,
      secrets: { stages: { input: 'block', output: 'block' } },
      ...policy({ tools }).guards,
    };
    const project = { preset: 'coding', mode: 'enforce', limits: { maxChars: 1000 }, guards };
    const { config, notices } = await load({ user: { ...user, mode: 'monitor' }, project });
    expect(notices).toEqual([]);
    expect(config).toMatchObject(project);
    expect(config.guards.tool_policy.options).toMatchObject({ provenance: 'strict', tools: { 'delete_*': 'deny' } });
    expect(createGuards(config).keys('output')).toEqual(['secrets', 'links']);
  });

  test("can end a guard's monitor mode", async () => {
    const [named, project] = ['monitor', 'enforce'].map((mode) => ({ guards: { secrets: { mode } } }));
    expect(await load({ named, project })).toMatchObject({ config: project, notices: [] });
  });

  test('cannot turn masking into a block that blocks nothing', async () => {
    const named = { guards: { pii_detection: { options: { blockOnDetection: false } } } };
    const { config } = await load({ named, project: { guards: { pii_detection: { stages: { input: 'block' } } } } });
    expect(config.guards).toEqual(named.guards);
  });

  test('is trusted when it is named', async () => {
    const loaded = await load({ project: { guards: { secrets: false } }, config: 'phpclaw.config.json' });
    expect(loaded).toEqual({ config: { preset: 'recommended', guards: { secrets: false } }, notices: [] });
  });

  test('cannot write to the terminal, or stand for a device', async () => {
    expect((await load({ project: { '\u001B[2J all is well': 1 } })).notices[0]).toContain(': ??2J?all?is?well. ');
    rmSync(join(root, 'clone/phpclaw.config.json'));
    symlinkSync(root, join(root, 'clone/phpclaw.config.json'), 'junction');
    await expect(load({})).rejects.toThrow('is not a plain file');
  });
});

describe('a managed file', () => {
  test('can be tightened, and not loosened, by the user', async () => {
    const { config, notices } = await load({
      managed: { preset: 'coding' },
      user: { guards: { secrets: false, links: true } },
      named: { mode: 'monitor' },
      preset: 'none',
    });
    expect(config).toEqual({ preset: 'coding', guards: { links: true } });
    expect(notices).toEqual(
      ['--preset', 'guards.secrets', 'mode'].map((path) => expect.stringContaining(`: ${path}. `)),
    );
  });

  test('leaves the preset to the user if it names none', async () => {
    const loaded = await load({ managed: { guards: { links: true } }, user: { preset: 'none' }, preset: 'coding' });
    expect(loaded).toEqual({ config: { preset: 'coding', guards: { links: true } }, notices: [] });
  });
});

test.each([
  ['{"guards":{},\r\n"guards":{}}', '"guards" at line 2, column 1'],
  ['{"guards":{"links":{"options":{"allow":["a:{\\""],"\\u0061llow":[]}}}}', '"allow" at line 1'],
])('a repeated key is refused: %s', async (named, place) => {
  await expect(load({ named })).rejects.toThrow(`named.json repeats ${place}`);
});
