import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { chatOf, clientOf, contentOf, EMAIL, eventually, heldStream, startVendor } from './support.js';

const CLI = join(import.meta.dirname, '../dist/cli.js');

function run(args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  return { child, output, ended: once(child, 'close').then(([code]) => code) };
}

test.skipIf(process.platform === 'win32')(
  'prints its address, reloads on SIGHUP, and lets a stream end on SIGTERM',
  async () => {
    const { answer, finish } = heldStream();
    const vendor = await startVendor(answer);
    const { child, output, ended } = run(['--upstream', `${vendor.url}/v1`, '--port', '0']);
    await eventually(() => expect(output.stdout).toMatch(/^Listening on http:\/\/127\.0\.0\.1:\d+\n$/));
    const { open, chat } = clientOf(/http\S+/.exec(output.stdout)[0]);
    expect((await chat(`I am ${EMAIL}`)).body).toContain(EMAIL);
    expect(vendor.requests[0].body).not.toContain(EMAIL);

    const stream = await open('/v1/chat/completions', chatOf('Hi', { stream: true }), { connection: 'keep-alive' });
    child.kill('SIGHUP');
    await eventually(() => expect(output.stderr).toContain('was reloaded'));
    child.kill('SIGTERM');
    await eventually(() => expect(output.stderr).toContain('Shutting down'));
    await expect(chat('Hi')).rejects.toThrow('ECONNREFUSED');
    finish();
    expect(contentOf(await text(stream))).toBe('One moment, please. That is all.');
    expect(await ended).toBe(0);
  },
);

test.each([
  [['--host', '0.0.0.0'], 'Set PHPCLAW_GATEWAY_TOKEN'],
  [['--config', 'a.json', '--config', 'b.json'], '--config is given twice'],
  [['--cloud-fail-closed'], 'Give it with --cloud-url'],
])('exits with 2 on %j', async (args, cause) => {
  const { output, ended } = run(args);
  expect([await ended, output.stderr]).toEqual([2, expect.stringContaining(cause)]);
});
