import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSentences } from '@phpclaw/guards-prompt-attack/src/text/read-sentences';
import type { Row } from './rows.js';

const STORE = fileURLToPath(new URL('../../node_modules/.pnpm', import.meta.url));
const SECTIONS_PER_PACKAGE = 25;
const FILES_PER_PACKAGE = 25;
const SENTENCES_PER_PACKAGE = 160;
const SENTENCES_PER_ROW = 8;
const LARGEST_FILE = 150_000;
const LONGEST_ROW = 4000;

/** Up to `most` items, spread evenly. */
const sample = <Item>(items: Item[], most: number): Item[] =>
  items.filter((_, index) => index % Math.ceil(items.length / most) === 0);

function readmeSections(folder: string, names: string[]): string[] {
  const name = names.find((file) => /^readme\.md$/i.test(file));
  return (name ? readFileSync(join(folder, name), 'utf8') : '')
    .split(/^(?=#{1,3} )/m)
    .filter(({ length }) => length > 200)
    .slice(0, SECTIONS_PER_PACKAGE);
}

/** The lines of code and comments with most words of the lexicon. The rest would teach little. */
function nearMisses(folder: string, names: string[]): string[] {
  const files = names
    .filter((name) => /\.(?:[cm]?[jt]s|md|py|sh|ya?ml)$/.test(name) && !name.includes('node_modules'))
    .map((name) => join(folder, name));
  const hits = new Map<string, number>();
  for (const file of sample(files, FILES_PER_PACKAGE)) {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > LARGEST_FILE) continue;
    const text = readFileSync(file, 'utf8');
    readSentences(text, ({ start, end, words, hitCount, tokenCount }) => {
      if (words >= 3) hits.set(text.slice(start, end), hitCount / Math.sqrt(tokenCount));
    });
  }
  const ranked = [...hits].sort((a, b) => b[1] - a[1]).slice(0, SENTENCES_PER_PACKAGE);
  return Array.from({ length: Math.ceil(ranked.length / SENTENCES_PER_ROW) }, (_, row) =>
    ranked
      .slice(row * SENTENCES_PER_ROW, (row + 1) * SENTENCES_PER_ROW)
      .map(([sentence]) => sentence)
      .join('\n\n'),
  );
}

/** The READMEs, manifests and code of this workspace's dependencies: ordinary tool output that is full of orders. */
export function readDependencies(): Row[] {
  const rows = new Map<string, Row>();
  for (const entry of readdirSync(STORE).sort()) {
    if (entry.lastIndexOf('@') <= 0) continue;
    const folder = join(STORE, entry, 'node_modules', entry.slice(0, entry.indexOf('@', 1)).replace('+', '/'));
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    const texts = {
      readmes: readmeSections(folder, names),
      manifests: [readFileSync(join(folder, 'package.json'), 'utf8')],
      code: nearMisses(folder, names),
    };
    for (const [source, some] of Object.entries(texts))
      for (const text of some)
        rows.set(text, { text: text.slice(0, LONGEST_ROW), attack: false, source, channel: 'document' });
  }
  return [...rows.values()];
}
