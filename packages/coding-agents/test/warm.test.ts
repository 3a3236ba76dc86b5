import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { stateFolder } from '@phpclaw/core/node';
import { expect, test, vi } from 'vitest';
import { addressOf } from '../src/warm/address.js';
import { askWarmProcess } from '../src/warm/client.js';
import { serve } from '../src/warm/server.js';
import { temporaryHome } from './temporary-home.js';

test.runIf(process.platform !== 'win32')(
  'serves who can write to the state folder, until its socket goes',
  async () => {
    temporaryHome();
    const address = addressOf([import.meta.filename]);
    expect(address.folder).toBe(join(stateFolder(), 'run'));
    mkdirSync(address.folder, { recursive: true });
    const answer = vi.fn(async ({ input }) => ({ output: { input }, status: 0 }));
    const serving = serve(address, answer);
    await vi.waitUntil(() => existsSync(address.socket));

    const forged = { identity: address.identity, proof: 'proof-1', input: 'forged' };
    expect(await text(connect(address.socket).end(JSON.stringify(forged)))).toBe('');
    expect(await askWarmProcess({ ...address, identity: 'another release' }, 'stale')).toBeUndefined();
    expect(await askWarmProcess(address, 'é')).toEqual({ output: { input: 'é' }, status: 0 });
    expect(answer).toHaveBeenCalledTimes(1);

    rmSync(address.socket);
    await serving;
  },
);
