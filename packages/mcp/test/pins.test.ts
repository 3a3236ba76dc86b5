import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPins } from '../src/proxy/pins.js';
import { scratchFolder } from './support.js';

const [PINNED, CHANGED] = ['Sends a mail.', 'Sends a copy.'].map((description) => ({ name: 'send', description }));

function pinned() {
  const file = join(scratchFolder(), 'pins.json');
  const isAsPinned = openPins(file);
  isAsPinned(PINNED);
  return { file, isAsPinned };
}

test.each([
  ['', 'is empty'],
  ['\uFEFF\r\n', 'is empty'],
  ['{}', 'not a pin file'],
  ['{"version":1,"tools":{"send":{}},"tools":{}}', '"tools" twice'],
])('a pin file of %j accepts nothing, at the start or later', (content, message) => {
  const { file, isAsPinned } = pinned();
  writeFileSync(file, content);
  expect(() => openPins(file)).toThrow(message);
  expect(() => isAsPinned(CHANGED)).toThrow(message);
});

test('pins outlast their file while the proxy runs', () => {
  const { file, isAsPinned } = pinned();
  rmSync(file);
  expect([isAsPinned(CHANGED), isAsPinned(PINNED)]).toEqual([false, true]);
});
