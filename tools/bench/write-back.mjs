// Reads real files through each adapter with the `coding` preset, and writes each back.
// Usage: node tools/bench/write-back.mjs [FOLDER] [COUNT]
import { join, relative } from 'node:path';
import { AGENTS, realFiles, writeBack } from './support/write-back.mjs';

const [folder = join(import.meta.dirname, '../../node_modules'), count = 1200] = process.argv.slice(2);
const files = realFiles(folder, Number(count));

for (const agent of Object.keys(AGENTS)) {
  const { total, ...lists } = await writeBack(files, agent);
  console.log(`${total} files through ${agent}`);
  for (const [name, listed] of Object.entries(lists)) {
    console.log(`  ${name}: ${listed.length} (${((100 * listed.length) / total).toFixed(2)}%)`);
    for (const file of listed) console.log(`    ${relative(folder, file)}`);
  }
  if (lists.damaged.length > 0) process.exitCode = 1;
}
