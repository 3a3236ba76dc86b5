// Edits that touch no other byte, and that undo each other. A formatter would also rewrite the lines beside an edit.
import { findNodeAtLocation, parseTree, type JSONPath, type Node, type ParseError } from 'jsonc-parser';

export function parse(json: string, errors: ParseError[] = []): Node | undefined {
  return parseTree(json, errors, { allowTrailingComma: true });
}

export const nodeAt = (json: string, path: JSONPath): Node | undefined => findNodeAtLocation(parse(json)!, path);

const endOf = ({ offset, length }: Node): number => offset + length;
const lineBreakOf = (json: string): string => (json.includes('\r\n') ? '\r\n' : '\n');

/** A line break, and the indentation of the line on which a node starts. */
function newLineAt(json: string, { offset }: Node): string {
  const line = json.slice(json.lastIndexOf('\n', offset) + 1, offset);
  return lineBreakOf(json) + /^[ \t]*/.exec(line)![0];
}

/** Adds a last item to the list at `path` or, with a `key`, a last property to the object there. */
export function append(json: string, path: JSONPath, value: unknown, key?: string): string {
  const holder = nodeAt(json, path)!;
  const step = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  ';
  const outer = newLineAt(json, holder);
  const written = `\n${key === undefined ? '' : `${JSON.stringify(key)}: `}${JSON.stringify(value, null, step)}`;
  const item = written.replaceAll('\n', outer + step);
  const last = holder.children!.at(-1);
  const at = last ? endOf(last) : holder.offset + 1;
  return json.slice(0, at) + (last ? `,${item}` : item + outer) + json.slice(at);
}

/** Takes out the item or the property at `path`, with its comma. */
export function remove(json: string, path: JSONPath): string {
  const value = nodeAt(json, path)!;
  const node = value.parent!.type === 'property' ? value.parent! : value;
  const [before, after] = [json.slice(0, node.offset).trimEnd(), json.slice(endOf(node))];
  const siblings = node.parent!.children!;
  const previous = siblings[siblings.indexOf(node) - 1];
  // Somebody's comment may stand between the two, and stays.
  const between = previous && before.slice(endOf(previous)).replace(/^((?:\s|\/\/.*\n|\/\*[^]*?\*\/)*),/, '$1');
  const ownLine = before.includes('//', previous ? endOf(previous) : node.parent!.offset) ? lineBreakOf(json) : '';
  if (previous) return json.slice(0, endOf(previous)) + between + ownLine + after;
  const closing = newLineAt(json, node.parent!);
  const rest = after.replace(/^\s*,/, '');
  return before + ownLine + (siblings.length === 1 && rest.startsWith(closing) ? rest.slice(closing.length) : rest);
}
