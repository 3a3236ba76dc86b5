import { parse, TomlError } from 'smol-toml';
import { Unreadable } from '../files/unreadable.js';
import type { Setting } from './setting.js';

const TOKEN = /"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*|[[\]{}\n]/g;

/** The headers and assignments of a valid document. The parser gives no places, so each is parsed by itself. */
function* statements(text: string): Generator<{ source: string; offset: number }> {
  let [offset, depth] = [0, 0];
  for (const { 0: token, index } of `${text}\n`.matchAll(TOKEN)) {
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (token === '\n' && depth === 0) {
      yield { source: text.slice(offset, index), offset };
      offset = index + 1;
    }
  }
}

function check(text: string): void {
  try {
    parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const offset = text.split('\n', error.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    throw new Unreadable('It is not valid TOML. Correct it.', offset);
  }
}

export function parseToml(text: string): Setting {
  check(text);
  const byKey = new Map<Setting, Map<string, Setting>>();

  function childOf(parent: Setting, key: string, offset: number): Setting {
    const known = byKey.get(parent) ?? new Map<string, Setting>();
    const setting = (parent.isList ? undefined : known.get(key)) ?? { key, offset, children: [] };
    if (setting !== known.get(key)) parent.children.push(setting);
    byKey.set(parent, known.set(key, setting));
    return setting;
  }

  /** Gives the last setting that it reached, which for a header is its table. */
  function merge(into: Setting, value: unknown, offset: number): Setting {
    if (typeof value !== 'object' || value instanceof Date) return Object.assign(into, { value });
    const isList = Array.isArray(value);
    // A header that goes through a list of tables means its latest table.
    const parent = into.isList && !isList ? into.children.at(-1)! : Object.assign(into, { isList });
    let last = parent;
    for (const [key, item] of Object.entries(value!))
      last = merge(childOf(parent, isList ? '' : key, offset), item, offset);
    return last;
  }

  const root: Setting = { key: '', offset: 0, children: [] };
  let table = root;
  for (const { source, offset } of statements(text)) {
    if (source.trimStart().startsWith('[')) table = merge(root, parse(source), offset);
    else merge(table, parse(source), offset);
  }
  return root;
}
