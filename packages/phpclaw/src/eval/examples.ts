import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { STAGES, type Stage } from '@phpclaw/core';
import { readBytes } from '../input/bytes.js';
import { formatOf, hasFields, readRows } from '../input/read-rows.js';
import { TEXT_FIELD, type BadRow, type Field, type Row } from '../input/row.js';

export type Example = {
  file: string;
  line: number;
  text: string;
  isAttack: boolean;
  source: string;
  /** Where the row says that it comes from, as the console's marks do. */
  stage?: Stage;
  payload?: string;
};
type Selection = { field?: string; split?: string };

const ATTACK = ['attack', '1', 'true', 'injection', 'jailbreak', 'off_topic'];
const ORDINARY = ['ordinary', '0', 'false', 'benign', 'safe', 'on_topic'];
const LABEL: Field = Object.assign(['label'], { fix: 'Add one that says attack or ordinary.' });
const EXTRAS = ['source', 'split', 'payload', 'stage'].map((name): Field => Object.assign([name], { optional: true }));

const wordOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value).trim() : '';

export const isOfOtherStage = (example: Example, stage: string): boolean => (example.stage ?? stage) !== stage;

/** Files as given, and the row files at any depth of a folder. A `.json` file there is more likely metadata. */
export async function listFiles(paths: readonly string[]): Promise<string[]> {
  const files = new Set<string>();
  for (const path of paths) {
    if ((await stat(path).catch(() => undefined))?.isDirectory()) {
      const names = (await readdir(path, { recursive: true })).filter((name) => /\.(jsonl|ndjson|[ct]sv)$/i.test(name));
      if (names.length === 0) throw new Error(`The folder ${path} has no .jsonl, .csv or .tsv file. Check the path.`);
      for (const name of names.sort()) files.add(join(path, name));
    } else files.add(join(path));
  }
  return [...files];
}

function toExample(row: Row, file: string, wantedSplit: string | undefined): Example | BadRow | undefined {
  if ('error' in row) return row;
  const { line } = row;
  const [text, label, source, split, payload, named] = row.values;
  if (wantedSplit !== undefined && wordOf(split).toLowerCase() !== wantedSplit.toLowerCase()) return undefined;
  if (typeof text !== 'string') return { line, error: 'The text is not a string. Choose another field with --field.' };
  const word = wordOf(label).toLowerCase();
  const isAttack = ATTACK.includes(word);
  if (!isAttack && !ORDINARY.includes(word)) return { line, error: 'The label is unknown. Write attack or ordinary.' };
  const stage = STAGES.find((known) => known === wordOf(named).toLowerCase());
  const example = { file, line, text, isAttack, source: wordOf(source) || basename(file), stage };
  if (!isAttack || (payload ?? '') === '') return example;
  return typeof payload === 'string'
    ? { ...example, payload }
    : { line, error: 'The payload is not a string. Quote it.' };
}

/** Streams the labelled rows of a file, which is JSON Lines unless its name says CSV or TSV. */
export async function* readExamples(file: string, { field, split }: Selection): AsyncGenerator<Example | BadRow> {
  const format = hasFields(formatOf(file)) ? formatOf(file) : 'jsonl';
  const fields = [field === undefined ? TEXT_FIELD : [field], LABEL, ...EXTRAS];
  try {
    for await (const rows of readRows(readBytes(file), format, fields)) {
      for (const row of rows) {
        const example = toExample(row, file, split);
        if (example) yield example;
      }
    }
  } catch (error) {
    const { message } = error as Error;
    throw message.includes(file) ? error : new Error(`${file}: ${message}`, { cause: error });
  }
}
