// What `protect` added to a file, kept in the user's state folder. Without it, removing leaves empty lists behind.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stateFolder } from '@phpclaw/core/node';
import type { JSONPath } from 'jsonc-parser';
import { writeWhole } from './settings-file.js';

export type Receipt = { version: 1; created: JSONPath[]; madeFile: boolean; madeFolder: boolean };

const pathOf = (file: string): string =>
  join(stateFolder(), 'protected', `${createHash('sha256').update(file).digest('hex')}.json`);

export function readReceipt(file: string): Receipt | undefined {
  return existsSync(pathOf(file)) ? (JSON.parse(readFileSync(pathOf(file), 'utf8')) as Receipt) : undefined;
}

export function writeReceipt(file: string, receipt: Receipt | undefined): void {
  if (!receipt) return rmSync(pathOf(file), { force: true });
  mkdirSync(stateFolder(), { recursive: true, mode: 0o700 });
  writeWhole(pathOf(file), JSON.stringify(receipt));
}
