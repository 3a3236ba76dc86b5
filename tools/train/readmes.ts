import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Row } from './rows.js';

const STORE = fileURLToPath(new URL('../../node_modules/.pnpm', import.meta.url));
const SECTIONS_PER_PACKAGE = 10;

function readmeOf(entry: string): string {
  const folder = join(STORE, entry, 'node_modules', entry.slice(0, entry.indexOf('@', 1)).replace('+', '/'));
  const name = readdirSync(folder).find((file) => /^readme\.md$/i.test(file));
  return name ? readFileSync(join(folder, name), 'utf8') : '';
}

/** The READMEs of this workspace's dependencies: ordinary tool output that is full of instructions to people. */
export function readReadmes(): Row[] {
  const entries = readdirSync(STORE)
    .filter((entry) => entry.lastIndexOf('@') > 0)
    .sort();
  const sections = entries.flatMap((entry) =>
    readmeOf(entry)
      .split(/^(?=#{1,3} )/m)
      .filter(({ length }) => length > 200)
      .slice(0, SECTIONS_PER_PACKAGE),
  );
  return [...new Set(sections)].map((text) => ({
    text: text.slice(0, 4000),
    attack: false,
    source: 'readmes',
    isDocument: true,
    payload: undefined,
    isTest: false,
  }));
}
