import { parseEnv } from 'node:util';
import type { Setting } from './setting.js';

/** A `.env` file, as if it were the `env` of a settings file. */
export function parseEnvironment(text: string): Setting {
  const children = Array.from(text.matchAll(/^.+/gm)).flatMap(({ 0: line, index: offset }) =>
    Object.entries(parseEnv(line)).map(([key, value]) => ({ key, offset, value, children: [] })),
  );
  return { key: '', offset: 0, children: [{ key: 'env', offset: 0, children }] };
}
