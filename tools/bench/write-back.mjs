// Reads real files through the proxy with the `coding` preset, and writes each back.
// Usage: node tools/bench/write-back.mjs [FOLDER] [COUNT]
import { join, relative } from 'node:path';
import { realFiles, writeBack } from './support/write-back.mjs';

const [folder = join(import.meta.dirname, '../../node_modules'), count = 1200] = process.argv.slice(2);
const { total, ...lists } = await writeBack(realFiles(folder, Number(count)));

console.log(`${total} files`);
for (const [name, files] of Object.entries(lists)) {
  console.log(`${name}: ${files.length} (${((100 * files.length) / total).toFixed(2)}%)`);
  for (const file of files) console.log(`  ${relative(folder, file)}`);
}
if (lists.damaged.length > 0) process.exitCode = 1;
