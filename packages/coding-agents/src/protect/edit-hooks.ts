import { isDeepStrictEqual } from 'node:util';
import { ConfigError } from '@phpclaw/core';
import { getNodeValue, type JSONPath, type Node } from 'jsonc-parser';
import type { Json } from '../agents/agent.js';
import { append, nodeAt, remove } from './json-edits.js';

/** A file's text, and the paths in it that we added, so that removing leaves what was there before. `[]` is the whole. */
export type Edited = { json: string; created: JSONPath[] };

export type IsOurs = (command: string) => boolean;

const EMPTY = '{}\n';

const plain = (node: Node): unknown => JSON.parse(JSON.stringify(getNodeValue(node)));

/** The paths of our hooks, last first. A group that holds nothing else counts as ours. */
function ourHooks(json: string, isOurs: IsOurs): JSONPath[] {
  const runsUs = (hook: unknown): boolean => {
    const { command } = Object(hook) as Json;
    return typeof command === 'string' && isOurs(command);
  };
  const node = nodeAt(json, ['hooks']);
  const paths: JSONPath[] = [];
  for (const [event, items] of Object.entries(node?.type === 'object' ? (plain(node) as Json) : {})) {
    for (const [at, item] of (Array.isArray(items) ? (items as unknown[]) : []).entries()) {
      const { hooks } = Object(item) as Json;
      const inner: unknown[] = Array.isArray(hooks) ? hooks : [];
      if (runsUs(item) || (inner.length > 0 && inner.every(runsUs))) paths.push(['hooks', event, at]);
      else inner.forEach((hook, index) => runsUs(hook) && paths.push(['hooks', event, at, 'hooks', index]));
    }
  }
  return paths.reverse();
}

export function withoutHooks({ json, created }: Edited, isOurs: IsOurs): string {
  if (json.trim() === '') return json;
  let rest = ourHooks(json, isOurs).reduce(remove, json);
  const madeHooks = created.some((path) => path.join() === 'hooks');
  for (const path of created.toReversed()) {
    const node = nodeAt(rest, path);
    // A required setting stays for hooks that the user has added to ours.
    const isUnused = node?.children ? node.children.length === 0 : !(madeHooks && nodeAt(rest, ['hooks']));
    if (node && isUnused) rest = path.length > 0 ? remove(rest, path) : rest.replace(EMPTY, '');
  }
  return rest;
}

export function withHooks(given: Edited, hooks: Record<string, Json>, requires: Json, isOurs: IsOurs): Edited {
  let { json } = given;
  const created = [...given.created];
  function ensure(path: string[], value: unknown, type: string): void {
    const node = nodeAt(json, path);
    if (node && node.type !== type)
      throw new ConfigError(`"${path.join('.')}" must be of the type ${type}. Mend it first.`);
    if (node) return;
    json = append(json, path.slice(0, -1), value, path.at(-1));
    created.push(path);
  }

  if (json.trim() === '') {
    json += EMPTY;
    created.push([]);
  }
  const present = ourHooks(json, isOurs).map((path) => [path[1], plain(nodeAt(json, path)!)] as const);
  if (present.length === Object.keys(hooks).length && isDeepStrictEqual(Object.fromEntries(present), hooks))
    return given;

  json = ourHooks(json, isOurs).reduce(remove, json);
  for (const [key, value] of Object.entries(requires)) ensure([key], value, typeof value);
  ensure(['hooks'], {}, 'object');
  for (const [event, item] of Object.entries(hooks)) {
    ensure(['hooks', event], [], 'array');
    json = append(json, ['hooks', event], item);
  }
  return { json, created };
}
