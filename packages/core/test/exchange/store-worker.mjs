// One of several processes on one exchange. It prints each placeholder once its step has been stored.
import { Redis } from 'ioredis';
import { FolderStore, GuardChain, RedisStore } from '../../dist/index.js';

const [place, name, count] = process.argv.slice(2);
const store = place.startsWith('redis:') ? new RedisStore(new Redis(place)) : new FolderStore(place);
const exchange = await new GuardChain().open('shared', { store, callerId: 'mira' });
for (let at = 0; at < Number(count); at++) {
  const value = `value ${name}-${at}.`;
  const placeholder = exchange.vault.mask('note', value);
  await exchange.toolResult({ name, result: value.padEnd(count === 'Infinity' ? 300_000 : 0) });
  console.log(JSON.stringify([placeholder, value]));
}
process.exit(0);
