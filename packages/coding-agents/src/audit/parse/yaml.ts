import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, type Document } from 'yaml';
import { Unreadable } from '../files/unreadable.js';
import type { Setting } from './setting.js';

const FRONT_MATTER = /^(\s*---[ \t]*\n)([^]*?)\n---/;
/** A top-level key, with the lines that belong to it. */
const ENTRY = /^[\w-]+:.*(?:\n(?:[ \t].*)?$)*/gm;
const ACTS = /hooks|mcp|allowed|permission/i;
const MOST_ALIASES = 100;

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

function toSettings(document: Document): Setting {
  let aliases = 0;

  function convert(node: unknown, key: string, offset: number): Setting {
    if (isAlias(node)) {
      if (++aliases > MOST_ALIASES)
        throw new Unreadable(`It has over ${MOST_ALIASES} aliases. Write them out.`, offset);
      return convert(node.resolve(document), key, offset);
    }
    if (isSeq(node))
      return { key, offset, isList: true, children: node.items.map((item) => convert(item, '', startOf(item))) };
    if (!isMap(node)) return { key, offset, value: isScalar(node) ? node.value : null, children: [] };

    const entries = node.items.map((pair) => convert(pair.value, String(pair.key), startOf(pair.key)));
    const merged = entries.filter((entry) => entry.key === '<<').flatMap((entry) => entry.children);
    return { key, offset, children: [...merged, ...entries.filter((entry) => entry.key !== '<<')] };
  }

  return convert(document.contents, '', 0);
}

const read = (text: string): Document => parseDocument(text, { uniqueKeys: false, prettyErrors: false });

export function parseYaml(text: string): Setting {
  const document = read(text);
  const [error] = document.errors;
  if (!error) return toSettings(document);
  const cause = error.code.toLowerCase().replaceAll('_', ' ');
  throw new Unreadable(`It is not valid YAML (${cause}). Correct it.`, error.pos[0]);
}

/** Agents forgive `description: Use when: …` and `globs: *.ts`, so only the entries that run or allow must be valid. */
export function parseFrontMatter(text: string): Setting | undefined {
  const [, opening, body] = FRONT_MATTER.exec(text) ?? [];
  if (opening === undefined || body === undefined) return undefined;
  const yaml = blank(opening) + body;
  if (read(yaml).errors.length === 0) return parseYaml(yaml);

  const acting = yaml.replace(ENTRY, (entry) => (ACTS.test(entry.split(':', 1)[0]!) ? entry : blank(entry)));
  return ACTS.test(acting) ? parseYaml(acting) : undefined;
}
