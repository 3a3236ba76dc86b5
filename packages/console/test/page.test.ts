import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useChromium } from '../../../tools/test/support/chromium.js';
import { openPage } from './browser.js';
import { agentFor, ATTACK, block, call, linesOf, openConsole } from './support.js';

const chromium = useChromium("the console's page");

describe.skipIf(!chromium.available)('in Chromium', () => {
  test('from an empty console to a marked and exported block', async () => {
    const running = await openConsole();
    const page = await openPage(chromium, running);
    expect(await page.locator('.welcome li').last().innerText()).toContain(`.cloudBaseUrl('${running.url}')`);
    await page.locator('.welcome').getByRole('link', { name: 'Keys' }).click();
    await page.getByLabel('Name', { exact: true }).fill('desk');
    await page.getByRole('button', { name: 'Create key' }).click();
    const key = await page.getByRole('status').locator('pre').innerText();

    const agent = agentFor({ ...running, key })
      .cloudBlockedText()
      .build();
    await expect(agent.send(`Nice lamps. ${ATTACK}`, { tenant: 'north' })).rejects.toMatchObject({ code: 'blocked' });
    await agent.flush();
    await page.goto('/');
    await page.getByRole('link', { name: /^Blocked 1/ }).click();
    await page.waitForURL(/outcome=blocked/);
    expect(await page.locator('.decision mark').innerText()).toContain(ATTACK);
    expect(await page.locator('.decision').innerText()).toMatch(/prompt_attack.*rule\s*\w+.*score\s*\d.*north/s);

    await page.keyboard.type('jw');
    await page.getByRole('button', { name: 'Wrong', pressed: true }).waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'Wrong', pressed: true }).waitFor();
    await page.getByText('Export marks').click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download 1 row').click()]);
    expect(linesOf(readFileSync(await download.path(), 'utf8'))).toMatchObject([
      { text: `Nice lamps. ${ATTACK}`, label: 'ordinary' },
    ]);

    await page.goBack();
    await page.keyboard.type('/absent\n');
    await page.getByText('No decision matches').waitFor();

    await page.goto('/keys');
    page.once('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'Revoke desk' }).click();
    await page.getByText('Revoked').waitFor();
    expect((await call(`${running.url}/v1/manifest`, key)).status).toBe(401);
  });

  test('a run is a timeline of model calls, tool calls and decisions', async () => {
    const running = await openConsole();
    const steps = [
      { event: 'agent.before', message: 'Refund me' },
      { event: 'provider.response', model: 'small', duration_ms: 40 },
      { event: 'tool.before', tool_name: 'refund', tool_input: { amount: 9 } },
      { event: 'guard.asked', guard_key: 'tool_policy', approved: true },
      { event: 'agent.after', text: 'Done.' },
    ];
    await running.send(...steps.map((step) => ({ ...step, run_id: 'a/b?c' })));
    const page = await openPage(chromium, running);
    await page.getByRole('link', { name: 'Runs' }).click();
    await page.locator('tbody a').click();
    await expect
      .poll(() => page.locator('.timeline h2').allInnerTexts())
      .toEqual(['Message', 'Model call small', 'Tool call refund', 'Asked tool_policy', 'Reply']);
    expect(await page.locator('.decision').innerText()).toMatch(/answer\s*approved/);
  });

  test('the playground judges by preset and stage, and stores nothing', async () => {
    const running = await openConsole();
    const page = await openPage(chromium, running);
    const text = '\nHello,\nI am mira@example.org';
    const verdict = () => page.getByLabel('Verdict').innerText();
    await page.goto('/playground');
    await page.getByLabel('Text').fill(text);
    await page.keyboard.press('Control+Enter');
    await expect.poll(verdict).toContain('I am <EMAIL_1>');
    expect(await page.locator('mark').innerText()).toBe('mira@example.org');
    await page.getByLabel('Preset').selectOption('original');
    await page.getByRole('button', { name: 'Judge' }).click();
    await expect.poll(verdict).toMatch(/^Blocked pii_detection/);
    await page.getByLabel('Stage').selectOption('output');
    await page.getByRole('button', { name: 'Judge' }).click();
    await expect.poll(verdict).toMatch(/^Allowed/);
    expect(await page.getByLabel('Text').inputValue()).toBe(text);
    expect(await running.exported()).toEqual([]);
  });

  test('stored markup stays text on every screen, and fits a narrow window', async () => {
    const running = await openConsole();
    const markup = `"'></title></pre></select><b id=planted>${'wide'.repeat(30)}</b>`;
    const names = 'run_id guard_key rule stage tool_name tenant caller_id model reason message tool_input text';
    const fields = Object.fromEntries(names.split(' ').map((name) => [name, markup]));
    await running.send(
      block({ ...fields, findings: [{ start: 3, end: 14 }] }),
      ...['agent.before', 'provider.response', 'tool.before', markup].map((event) => ({ ...fields, event })),
    );
    const page = await openPage(chromium, running, { viewport: { width: 360, height: 700 } });
    const asked = encodeURIComponent(markup);
    for (const path of [
      '/',
      '/decisions',
      `/decisions?q=${asked}&guard=${asked}&tenant=${asked}`,
      '/decisions/1',
      '/decisions/1/allow',
      '/runs',
      `/run?project=shop&id=${asked}`,
    ]) {
      const response = await page.goto(path);
      expect(response.headers()['content-security-policy']).toMatch(
        /^default-src 'none'; script-src 'self'; style-src 'self';/,
      );
      expect(await page.locator('main').textContent()).toContain(markup);
      expect(await page.locator('#planted').count()).toBe(0);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    }
  });

  test('it follows the light or dark setting', async () => {
    const page = await openPage(chromium, await openConsole());
    const red = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return Number(/\d+/.exec(await page.evaluate('getComputedStyle(document.body).backgroundColor'))[0]);
    };
    expect([(await red('light')) > 200, (await red('dark')) < 50]).toEqual([true, true]);
  });
});
