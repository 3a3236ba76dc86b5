// The command's peak memory on 1 GB of JSON Lines: node tools/bench/big-file.mjs
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'phpclaw-big-'));
const file = join(folder, 'big.jsonl');
const block = Buffer.from(
  readFileSync(join(import.meta.dirname, '../samples/prompts/ordinary.jsonl'), 'utf8').repeat(1000),
);
for (let size = 0; size < 1e9; size += block.length) appendFileSync(file, block);

const report = `data:text/javascript,process.on('exit', () => console.error(Math.round(process.resourceUsage().maxRSS / 1000), 'MB at the peak,', Math.round(process.uptime()), 's'))`;
const cli = join(import.meta.dirname, '../../packages/phpclaw/dist/cli.js');
spawnSync(process.execPath, ['--import', report, cli, 'scan', '--preset', 'recommended', '--file', file], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
rmSync(folder, { recursive: true });
