import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { APPLICATION } from '../support/application.js';
import { writeFiles } from '../install-app.js';

const page = readFileSync(join(APPLICATION, '../docs/recipes.md'), 'utf8');
const FILES = new Map([...page.matchAll(/^```\w+\n\/\/ (\S+)\n(.*?)^```/gms)].map(([, name, code]) => [name, code]));

export const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

/** Keeps the frameworks from calling their makers. */
export const OFFLINE = {
  NEXT_TELEMETRY_DISABLED: '1',
  MASTRA_TELEMETRY_DISABLED: '1',
  MASTRA_OFFLINE: '1',
  MASTRA_AUTO_REFRESH_PROVIDERS: 'false',
  OPENAI_AGENTS_DISABLE_TRACING: '1',
  OPENAI_API_KEY: 'unused',
};

/** Files of docs/recipes.md, by the name in their first line. */
export const recipeFiles = (...names) => Object.fromEntries(names.map((name) => [name, FILES.get(name)]));

/** Inside tools/, an application resolves the built packages and the frameworks. */
export function writeApplication(files) {
  const folder = mkdtempSync(join(APPLICATION, '.snippets-'));
  writeFiles(folder, { 'package.json': { private: true, type: 'module' }, ...files });
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** Makes an installed package one of the application's own. */
export function link(folder, name, installed = join(APPLICATION, 'node_modules', name)) {
  const path = join(folder, 'node_modules', name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(installed), path, 'junction');
}
