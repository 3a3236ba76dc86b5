import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import roles from '../sources.json';

export type Labelled = { type: string; start: number; end: number };
export type Row = {
  text: string;
  source: string;
  split?: string;
  spans?: Labelled[];
};

export const isReported = ({ source }: Row): boolean => roles.reported.includes(source);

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

export const mean = (values: readonly (number | boolean)[]): number =>
  values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
