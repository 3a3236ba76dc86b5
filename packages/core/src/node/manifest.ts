import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';

export type Manifest = Record<string, unknown>;

export const manifestPath = (directory: string): string => join(directory, 'package.json');

export function readManifest(directory: string): Manifest {
  const file = manifestPath(directory);
  const text = new TextDecoder().decode(readFileSync(file));
  let manifest: unknown;
  try {
    manifest = JSON.parse(text);
  } catch (cause) {
    throw new ConfigError(`${file} is not valid JSON. Correct it, or install the package again.`, { cause });
  }
  if (!isRecord(manifest)) throw new ConfigError(`${file} must hold a JSON object.`);
  return manifest;
}

/** The folder itself, then each one above it. */
export function ancestors(directory: string): string[] {
  const parent = dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestors(parent)];
}

export function namesIn(manifest: Manifest, field: string): string[] {
  const section = manifest[field];
  return isRecord(section) ? Object.keys(section) : [];
}
