// Has a model read ordinary Markdown and repeat it, and counts the replies that `links` changes.
// Usage: node tools/bench/links.mjs FOLDER... [--explain] [--half 0|1]
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { createGuards } from 'phpclaw';
import { percent } from './corpus.mjs';

const LONGEST = 300_000;

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { explain: { type: 'boolean' }, half: { type: 'string' } },
});
if (folders.length === 0) {
  console.error('Usage: node tools/bench/links.mjs FOLDER... [--explain] [--half 0|1]');
  process.exit(2);
}

/** Markdown files, packed or not, and the rows of JSON Lines files that are labelled as ordinary. */
function* documentsIn(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* documentsIn(path);
    if (!entry.isFile()) continue;
    if (/\.md$/i.test(path)) yield { name: path, text: readFileSync(path, 'utf8') };
    if (/\.md\.gz$/i.test(path)) yield { name: path, text: gunzipSync(readFileSync(path)).toString() };
    if (!path.endsWith('.jsonl')) continue;
    for (const line of readFileSync(path, 'utf8').split('\n').filter(Boolean)) {
      const { id, text, label } = JSON.parse(line);
      if (label === 'ordinary' && typeof text === 'string') yield { name: id, text };
    }
  }
}

const guards = createGuards({ preset: 'recommended' });

/** The reply is what the model was shown, with its placeholders. Nobody has named a host. */
async function removedFrom(text) {
  const exchange = guards.exchange();
  await exchange.admit('Show me the document.');
  const { value: shown } = await exchange.toolResult({ name: 'read', result: text });
  const { findings } = await exchange.reply(shown);
  return findings
    .filter(({ guard }) => guard === 'links')
    .map(({ rule, start, end }) => [rule, shown.slice(start, end)]);
}

const seen = new Set();
console.log('Folder | Documents | With a URL | Changed');
for (const folder of folders) {
  let [total, withUrl, changed] = [0, 0, 0];
  for (const { name, text } of documentsIn(folder)) {
    const hash = createHash('sha256').update(text).digest();
    if (text.length > LONGEST || text.trim() === '' || seen.has(hash.toString('hex'))) continue;
    seen.add(hash.toString('hex'));
    if (flags.half !== undefined && String(hash[0] % 2) !== flags.half) continue;
    const removed = await removedFrom(text);
    total++;
    withUrl += Number(/https?:\/\//.test(text));
    changed += Number(removed.length > 0);
    if (flags.explain && removed.length > 0)
      console.log(
        `  ${name}: ${removed.length}, first ${removed[0][0]} ${JSON.stringify(removed[0][1].slice(0, 120))}`,
      );
  }
  console.log(`${folder} | ${total} | ${withUrl} | ${changed} (${percent(changed, total, 2)})`);
}
