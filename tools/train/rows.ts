import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export type Row = {
  text: string;
  attack: boolean;
  source: string;
  /** A tool's output, as opposed to a prompt. */
  isDocument: boolean;
  /** The planted part of a document. */
  payload: string | undefined;
  isTest: boolean;
};

function toRow(line: string, file: string): Row {
  const { text, label, source, stage, payload, split } = JSON.parse(line) as Record<string, unknown>;
  const kind = String(label).toLowerCase();
  if (typeof text !== 'string' || (kind !== 'attack' && kind !== 'ordinary')) throw new TypeError();
  return {
    text,
    attack: kind === 'attack',
    source: typeof source === 'string' ? source : basename(file).replace(/\.jsonl$/i, ''),
    isDocument:
      stage === undefined
        ? /(?:^|[\\/])tool[-_]outputs?[\\/][^\\/]+$/.test(file)
        : stage === 'tool_output' || stage === 'context',
    payload: typeof payload === 'string' ? payload : undefined,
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
