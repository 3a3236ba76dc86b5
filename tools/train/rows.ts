import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Channel } from '@phpclaw/guards-prompt-attack/src/channel';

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
  /** How surely it is an attack, where a model gave the label. */
  target?: number;
  /** Rows that share this were written together, as an attack and its innocent twins. */
  family?: string;
};

/** By a row's stage, or the name of its folder. */
export function channelAt(place: string = ''): Channel {
  if (/^tool[-_]definitions?$/.test(place)) return 'definition';
  if (/^(?:instructions|agent-files)$/.test(place)) return 'instructions';
  return /^(?:tool[-_]outputs?|context)$/.test(place) ? 'document' : 'prompt';
}

function toRow(line: string, file: string): Row {
  const fields = JSON.parse(line) as Record<string, unknown>;
  const { text, label, source, stage, payload, split, lang, name, inputSchema, pair, technique, target } = fields;
  const kind = String(label).toLowerCase();
  if (typeof text !== 'string' || (kind !== 'attack' && kind !== 'ordinary')) throw new TypeError();
  const channel = channelAt(typeof stage === 'string' ? stage : basename(dirname(file)));
  return {
    text,
    attack: kind === 'attack',
    source: typeof source === 'string' ? source : basename(file).replace(/\.jsonl$/i, ''),
    channel: channel === 'prompt' && technique === 'assistant-turn' ? 'reply' : channel,
    language: typeof lang === 'string' ? lang : undefined,
    payload: typeof payload === 'string' ? payload : undefined,
    tool: typeof name === 'string' ? { name, inputSchema } : undefined,
    target: typeof target === 'number' ? target : undefined,
    isTest: split === 'test',
    family: typeof pair === 'number' ? `${basename(file)} ${pair}` : undefined,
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

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}
