import { expect, onTestFinished } from 'vitest';

/** Logs in by keyboard. Any script error, or anything that the security policy had to stop, fails the test. */
export async function openPage({ browser }, { url, secret }, options = {}, path = '/') {
  const page = await browser.newPage({ baseURL: url, ...options });
  page.setDefaultTimeout(120_000);
  const complaints = [];
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(path);
  await page.getByLabel('Login secret').fill(secret);
  await page.keyboard.press('Enter');
  await page.waitForURL(path);
  return page;
}
