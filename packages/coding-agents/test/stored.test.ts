import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { protect } from '@phpclaw/coding-agents';
import { stateFolder } from '@phpclaw/core/node';
import { expect, test } from 'vitest';
import { temporaryHome, write } from './temporary-home.js';

const stored = (name) => readFileSync(join(import.meta.dirname, 'stored', name), 'utf8');

test('hooks that were added with receipt 1 are removed to the byte', () => {
  const settings = write(join(temporaryHome().home, '.claude/settings.json'), stored('settings-1.txt'));
  const name = createHash('sha256').update(settings).digest('hex');
  write(join(stateFolder(), 'protected', `${name}.json`), stored('receipt-1.txt'));

  protect({ program: ['/usr/bin/node', '/opt/phpclaw/cli.js'], agents: ['claude-code'], remove: true });
  expect(readFileSync(settings, 'utf8')).toBe('{ "model": "x" }\n');
});
