import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, realpathSync, renameSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ConfigError } from '@phpclaw/core';
import { repeatedKeys } from '@phpclaw/core/node';
import { stripComments, type ParseError } from 'jsonc-parser';
import { parse } from './json-edits.js';

const BOM = '\uFEFF';

/** `json` is without the byte order mark, which is written back. */
export type Settings = { exists: boolean; bom: string; json: string };

function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const isEncoding = code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new ConfigError(isEncoding ? `${file} is not UTF-8. Save it as UTF-8.` : `Cannot read ${file} (${code}).`);
  }
}

export function readSettings(file: string): Settings {
  if (!existsSync(file)) return { exists: false, bom: '', json: '' };
  const text = readText(file);
  const bom = text.startsWith(BOM) ? BOM : '';
  const json = text.slice(bom.length);
  if (json.trim() === '') return { exists: true, bom, json };

  const errors: ParseError[] = [];
  const root = parse(json, errors);
  const lineAt = (offset: number): number => json.slice(0, offset).split('\n').length;
  if (errors[0]) throw new ConfigError(`${file} is not valid JSON at line ${lineAt(errors[0].offset)}. Mend it first.`);
  if (root?.type !== 'object') throw new ConfigError(`${file} must hold a JSON object. Mend it first.`);
  // An agent would read only the last, and we might write into the first.
  for (const { key, offset, depth } of repeatedKeys(stripComments(json, ' '))) {
    if (depth <= 2 && /^hooks$|^(?:pre|post|before|after|userprompt)/i.test(key))
      throw new ConfigError(`${file} has "${key.slice(0, 40)}" again at line ${lineAt(offset)}. Merge the two.`);
  }
  return { exists: true, bom, json };
}

/** A running agent reads its settings as they change, so they appear whole. A link and the file's mode are kept. */
export function writeWhole(file: string, text: string): void {
  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${randomUUID()}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    chmodSync(draft, existsSync(target) ? statSync(target).mode : 0o644);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
