import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium as playwright } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';

const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

/** Runs a real Chromium for one test file, or says that `what` is skipped. CI never skips. */
export function useChromium(what) {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const executablePath =
    CHROMIUM_PATH ||
    PATH.split(delimiter)
      .map((folder) => join(folder, 'chromium'))
      .find(existsSync);
  const chromium = { available: Boolean(executablePath), browser: undefined };
  if (!chromium.available) {
    if (process.env.PHPCLAW_REQUIRE_SERVICES) throw new Error('chromium is not on PATH or in CHROMIUM_PATH.');
    process.stderr.write(`Skipped: ${what} in Chromium, because chromium is not on PATH or in CHROMIUM_PATH.\n`);
    return chromium;
  }
  beforeAll(async () => {
    chromium.browser = await playwright.launch({ executablePath, args: OFFLINE });
  });
  afterAll(() => chromium.browser?.close());
  return chromium;
}
