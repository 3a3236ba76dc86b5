import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The rows of every JSON Lines file in a folder. */
export const readFolder = (folder) =>
  readdirSync(folder)
    .filter((name) => /\.jsonl$/i.test(name))
    .flatMap((name) => new TextDecoder().decode(readFileSync(join(folder, name))).split('\n'))
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));

/** Imports a peer from the folder in which it is installed. */
export const importPeer = (folder, name) =>
  import(pathToFileURL(createRequire(resolve(folder, 'package.json')).resolve(name)).href);

export const percent = (part, whole, digits = 1) => (whole ? `${((100 * part) / whole).toFixed(digits)}%` : '-');
