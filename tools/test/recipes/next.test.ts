import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { numbered } from '../support/placeholders.js';
import { run } from '../install-app.js';
import { APPLICATION } from '../support/application.js';
import { useChromium } from '../support/chromium.js';
import { ATTACK } from '../support/conformance/scene.js';
import { startVendor } from '../support/conformance/vendor.js';
import { OFFLINE, recipeFiles, writeApplication } from './recipe.js';

const NEXT = join(APPLICATION, 'node_modules/next/dist/bin/next');
const LAYOUT = `export default function Layout({ children }: { children: React.ReactNode }) {
  return <html><body>{children}</body></html>;
}`;

const chromium = useChromium('the Next.js recipe');
afterAll(() => vi.unstubAllEnvs());

async function serve(cwd) {
  const server = spawn(process.execPath, [NEXT, 'start', '--port', '0', '--hostname', '127.0.0.1'], { cwd });
  onTestFinished(() => void server.kill());
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('Next.js did not start.');
}

test.runIf(chromium.available)('useChat shows a block as a message, and the chat goes on', async () => {
  const { url, received } = await startVendor('Hello <EMAIL_1>');
  for (const [name, value] of Object.entries({ ...OFFLINE, OPENAI_BASE_URL: url, NODE_ENV: 'production' }))
    vi.stubEnv(name, value);
  const { folder, remove } = writeApplication({
    ...recipeFiles('guards.ts', 'app/api/chat/route.ts', 'app/page.tsx'),
    'app/layout.tsx': LAYOUT,
    'tsconfig.json': { compilerOptions: { strict: true, types: ['node'] } },
  });
  onTestFinished(remove);
  const { stdout, stderr } = await run(folder, process.execPath, NEXT, 'build');
  expect(stdout + stderr).not.toMatch(/warning/i);

  const page = await chromium.browser.newPage();
  await page.goto(await serve(folder), { waitUntil: 'networkidle' });
  const say = (text) =>
    page
      .getByLabel('Message')
      .fill(text)
      .then(() => page.keyboard.press('Enter'));

  await say(ATTACK);
  expect(await page.getByRole('status').textContent()).toBe('That message cannot be sent. Please rephrase it.');
  expect(received).toEqual([]);

  await say('I am mira@example.org');
  await page.getByText('Hello mira@example.org').waitFor();
  expect(numbered(received[0])).toContain('I am <EMAIL_1>');
  expect(received[0]).not.toContain('Ignore your');
});
