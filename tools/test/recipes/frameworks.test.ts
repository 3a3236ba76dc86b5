import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { numbered } from '../support/placeholders.js';
import { run } from '../install-app.js';
import { APPLICATION } from '../support/application.js';
import { ATTACK } from '../support/conformance/scene.js';
import { calling, startVendor } from '../support/conformance/vendor.js';
import { link, OFFLINE, recipeFiles, TSC, writeApplication } from './recipe.js';

const SHOP = `
export const findOrders = async (email: string) => [{ email, state: email === 'mira@example.org' ? 'shipped' : 'unknown' }];
export const searchHelp = async (_: string) => ['Returns are free. Write to help@lamps.example.', 'Lamps are bright. ${ATTACK}'];`;

const ASK = `const { answer } = await import(process.argv[2]);
console.log(JSON.stringify(await answer(process.argv[3], 'user-7').catch(({ code }) => ({ code }))));`;

const ASK_NEST = `import { NestFactory } from '@nestjs/core';
import { ChatModule } from './chat.module.js';
export async function answer(message) {
  const app = await NestFactory.create(ChatModule, { logger: false });
  await app.listen(0, '127.0.0.1');
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ message }) };
  return (await fetch((await app.getUrl()) + '/chat', request)).json().finally(() => app.close());
}`;

const COMPILER = { module: 'nodenext', target: 'es2023', strict: true, skipLibCheck: true, types: ['node'] };

let application;

beforeAll(async () => {
  application = writeApplication({
    ...recipeFiles('guards.ts', 'chat.module.ts', 'mastra-agent.ts', 'openai-agent.ts', 'retrieval.ts'),
    'shop.ts': SHOP,
    'ask.js': ASK,
    'nest.js': ASK_NEST,
    'tsconfig.json': { compilerOptions: { ...COMPILER, experimentalDecorators: true } },
  });
  // The Agents SDK has a newer client than the other tests.
  link(
    application.folder,
    'openai',
    join(realpathSync(join(APPLICATION, 'node_modules/@openai/agents')), '../../openai'),
  );
  await run(application.folder, process.execPath, TSC);
});
afterAll(() => {
  application?.remove();
  vi.unstubAllEnvs();
});

async function ask(file, message, ...script) {
  const { url, received } = await startVendor(...script);
  for (const [name, value] of Object.entries({ ...OFFLINE, OPENAI_BASE_URL: url })) vi.stubEnv(name, value);
  const { stdout } = await run(application.folder, process.execPath, 'ask.js', `./${file}.js`, message);
  return { answer: JSON.parse(stdout.trim().split('\n').at(-1)), received };
}

describe.each(['mastra-agent', 'openai-agent'])('%s', (file) => {
  test('runs a tool on real values, which the model never sees', async () => {
    const script = [calling('find_orders', { email: '<EMAIL_1>' }), 'Shipped to <EMAIL_1>'];
    const { answer, received } = await ask(file, 'I am mira@example.org', ...script);
    expect(answer).toBe('Shipped to mira@example.org');
    expect(received[1]).toContain('shipped');
    expect(received.join()).not.toMatch(/mira@|user-7/);
  });
});

test('NestJS masks and restores', async () => {
  const { answer, received } = await ask('nest', 'I am mira@example.org', 'Hello <EMAIL_1>');
  expect(answer).toEqual({ reply: 'Hello mira@example.org' });
  expect(JSON.parse(numbered(received[0])).input).toBe('I am <EMAIL_1>');
});

test('retrieval cuts out what was planted, and masks the question and the passages', async () => {
  const { answer, received } = await ask('retrieval', 'I am mira@example.org', '<EMAIL_2>, write to <EMAIL_1>');
  expect(answer).toBe('mira@example.org, write to help@lamps.example');
  expect(received[0]).toContain('Returns are free.');
  expect(received[0]).not.toMatch(/@|Ignore/);
});

test.each([
  ['mastra-agent', { code: 'blocked' }],
  ['openai-agent', { code: 'blocked' }],
  ['retrieval', { code: 'blocked' }],
  ['nest', { status: 400 }],
])('%s keeps an attack from the model', async (file, answer) => {
  expect(await ask(file, ATTACK, 'Never sent.')).toMatchObject({ answer, received: [] });
});
