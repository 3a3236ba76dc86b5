import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Channel } from '@phpclaw/guards-prompt-attack/src/scorers/scorer';

export type Row = {
  text: string;
  attack: boolean;
  source: string;
  channel: Channel;
  language?: string;
  /** The planted part of a document. */
  payload?: string;
  /** For a tool's definition, whose description is `text`. */
  tool?: { name: string; inputSchema: unknown };
  isTest?: boolean;
};

/** By a row's stage, or the name of its folder. */
export function channelAt(place: string = ''): Channel {
  if (/^tool[-_]definitions?$/.test(place)) return 'definition';
  return /^(?:tool[-_]outputs?|context)$/.test(place) ? 'document' : 'prompt';
}

function toRow(line: string, file: string): Row {
  const { text, label, source, stage, payload, split, lang, name, inputSchema } = JSON.parse(line) as Record<
    string,
    unknown
  >;
  const kind = String(label).toLowerCase();
  if (typeof text !== 'string' || (kind !== 'attack' && kind !== 'ordinary')) throw new TypeError();
  return {
    text,
    attack: kind === 'attack',
    source: typeof source === 'string' ? source : basename(file).replace(/\.jsonl$/i, ''),
    channel: channelAt(typeof stage === 'string' ? stage : basename(dirname(file))),
    language: typeof lang === 'string' ? lang : undefined,
    payload: typeof payload === 'string' ? payload : undefined,
    tool: typeof name === 'string' ? { name, inputSchema } : undefined,
    isTest: split === 'test',
  };
}

/** The rows of every .jsonl file in the folders, at any depth, in a fixed order. */
export function readRows(folders: readonly string[]): Row[] {
  return folders.flatMap((folder) => {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.jsonl$/i.test(name));
    if (names.length === 0) throw new Error(`${folder} holds no .jsonl file.`);
    return names.sort().flatMap((name) => {
      const file = join(folder, name);
      return new TextDecoder()
        .decode(readFileSync(file))
        .split('\n')
        .flatMap((line, index) => {
          try {
            return line.trim() === '' ? [] : [toRow(line, file)];
          } catch {
            throw new Error(
              `${file}, line ${index + 1}: a row is JSON with "text", and "label" set to "attack" or "ordinary".`,
            );
          }
        });
    });
  });
}

export const stringsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value
      ? Object.values(value).flatMap(stringsIn)
      : [];
