import { spawn, spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { afterAll, beforeAll } from 'vitest';
import { freePort } from './free-port.mjs';

/** Runs a real redis-server on loopback for one test file, or says that `what` is skipped. CI never skips. */
export function useRedis(what) {
  const redis = {
    available: spawnSync('redis-server', ['--version']).status === 0,
    url: '',
    port: 0,
    process: undefined,
  };
  if (!redis.available) {
    if (process.env.PHPCLAW_REQUIRE_SERVICES) throw new Error('redis-server is not installed.');
    process.stderr.write(`Skipped: ${what} on Redis, because redis-server is not installed.\n`);
    return redis;
  }
  beforeAll(async () => {
    redis.port = await freePort();
    redis.url = `redis://127.0.0.1:${redis.port}`;
    redis.process = spawn('redis-server', ['--bind', '127.0.0.1', '--port', redis.port, '--save', ''], {
      cwd: tmpdir(),
    });
    await new Promise((resolve, reject) => {
      redis.process.stdout.on('data', (chunk) => String(chunk).includes('Ready to accept') && resolve());
      redis.process.on('exit', (code) => reject(new Error(`redis-server ended with code ${code}.`)));
    });
  });
  afterAll(() => void redis.process?.kill('SIGKILL'));
  return redis;
}
