import { readFile } from 'node:fs/promises';

const TYPES = { 'console.css': 'text/css', 'console.js': 'text/javascript', 'icon.svg': 'image/svg+xml' };

export type Asset = { name: string; type: string; content: string };

export const readAssets = (): Promise<Asset[]> =>
  Promise.all(
    Object.entries(TYPES).map(async ([name, type]) => ({
      name,
      type: `${type}; charset=utf-8`,
      content: await readFile(new URL(`../assets/${name}`, import.meta.url), 'utf8'),
    })),
  );
