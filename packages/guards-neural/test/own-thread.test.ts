import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

// Each thread has its own `require.cache`.
const PROGRAM = `const { NamesGuard } = require('./dist/index.js');
const hasRuntime = () => Object.keys(require.cache).some((file) => file.includes('onnxruntime'));
new NamesGuard().findAsync('I am Mira Okafor.').then((found) => console.log(found.length, hasRuntime()));`;

test("the model reads on another thread than the application's, which never loads the runtime", async () => {
  const cwd = join(import.meta.dirname, '..');
  const { stdout } = await promisify(execFile)(process.execPath, ['--eval', PROGRAM], { cwd });
  expect(stdout).toBe('1 false\n');
});
