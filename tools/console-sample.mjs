// Starts a console, and a lamp shop's support agent that reports to it. The guards are real; the model is scripted.
// Usage: node tools/console-sample.mjs [PORT]
import { startConsole } from '@phpclaw/console';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openShop } from './samples/lamp-shop.mjs';

const data = mkdtempSync(join(tmpdir(), 'phpclaw-console-'));
process.once('exit', () => rmSync(data, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());

const running = await startConsole({ data, port: Number(process.argv[2] ?? 4780) });
const shop = openShop({ key: await running.createKey('lamp-shop'), url: running.url });

await Promise.all(Array.from({ length: 60 }, shop.serveCustomer));
await shop.flush();
console.log(`Open ${running.url} and log in with ${running.loginSecret}`);
console.log('Customers keep coming until you press Ctrl+C. Their data is then deleted.');

for (;;) await Promise.all([shop.serveCustomer(), setTimeout(500 + Math.random() * 1500)]);
