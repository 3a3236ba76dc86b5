import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { Unreadable } from '../files/unreadable.js';
import type { Setting } from './setting.js';

function toSetting(node: Node, key = '', offset = node.offset): Setting {
  if (node.type === 'property') {
    const [name, value] = node.children as [Node, Node];
    return toSetting(value, name.value as string, offset);
  }
  const children = (node.children ?? []).map((item) => toSetting(item));
  return { key, offset, value: node.value, isList: node.type === 'array', children };
}

/** Takes comments and trailing commas. */
export function parseJson(text: string): Setting {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&');
    throw new Unreadable(`It is not valid JSON (${cause.toLowerCase()}). Correct it.`, error.offset);
  }
  return root ? toSetting(root) : { key: '', offset: 0, children: [] };
}
