import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const ARGS = ['scan', '--file', 'tools/samples/messages.jsonl'];

console.log(`\n$ phpclaw ${ARGS.join(' ')}\n`);
const { status, stderr } = spawnSync(process.execPath, ['packages/phpclaw/dist/cli.js', ...ARGS], {
  cwd: ROOT,
  stdio: ['ignore', 'inherit', 'pipe'],
  encoding: 'utf8',
});
process.stderr.write(`\n${stderr}`);

// Blocks are the point of the demo. Node also exits with 1 when it cannot load the command, but prints no summary.
const ran = (status === 0 || status === 1) && /^\d+ allowed, \d+ blocked$/m.test(stderr);
const isStopped = ran && (await import('./demo-payment.mjs').then(({ showPayment }) => showPayment()));
if (isStopped) console.log('\nTry your own: node packages/phpclaw/dist/cli.js scan "your text"');
process.exitCode = isStopped ? 0 : 2;
