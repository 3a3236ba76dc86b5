import type { ScanContext } from '@phpclaw/core';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import roles from '../sources.json';

export type Labelled = { type: string; start: number; end: number };
export type Row = {
  text: string;
  source: string;
  name?: string;
  label?: string;
  split?: string;
  lang?: string;
  spans?: Labelled[];
};

export const FOLDERS = ['prompts', 'tool-outputs', 'tool-definitions'];

/** How a folder's row reaches a guard. */
export function contextOf(folder: string, { name = '' }: Row): ScanContext {
  if (folder === 'prompts') return { stage: 'input' };
  return { stage: 'tool_output', ...(folder === 'tool-definitions' && { toolDefinition: { name } }) };
}

export const isReported = ({ source }: Row): boolean => roles.reported.includes(source);
export const isForTuning = ({ source }: Row): boolean => roles.tuning.includes(source);

export function readFolder(corpora: string, folder: string): Row[] {
  return readdirSync(join(corpora, folder))
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .flatMap((name) =>
      new TextDecoder()
        .decode(readFileSync(join(corpora, folder, name)))
        .split('\n')
        .filter((line) => line.trim())
        .map((line) => ({ ...(JSON.parse(line) as Row), source: basename(name, '.jsonl') })),
    );
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))!).push(item);
  return groups;
}

export const mean = (values: readonly (number | boolean)[]): number =>
  values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
