import { fieldOf, isRecord } from '../json-rpc.js';

type Mirrored = { header: string; path: string[] };

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const PLAIN_VALUE = /^[\t\x20-\x7E]+$/;
const ENCODED_VALUE = /^=\?base64\?.*\?=$/;

function mirroredIn(schema: unknown, path: string[] = []): Mirrored[] {
  const [name, properties] = [fieldOf(schema, 'x-mcp-header'), fieldOf(schema, 'properties')];
  if (typeof name === 'string' && HEADER_NAME.test(name)) return [{ header: `Mcp-Param-${name}`, path }];
  if (!isRecord(properties)) return [];
  return Object.entries(properties).flatMap(([key, property]) => mirroredIn(property, [...path, key]));
}

function encode(text: string): string {
  const isPlain = PLAIN_VALUE.test(text) && text === text.trim() && !ENCODED_VALUE.test(text);
  return isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

/** From protocol 2026, an argument whose schema has `x-mcp-header` is repeated in a header, by which gateways route. */
export class ParamHeaders {
  readonly #byTool = new Map<unknown, Mirrored[]>();

  /** Takes the result of `tools/list`. */
  learn(result: unknown): void {
    const tools = fieldOf(result, 'tools');
    if (!Array.isArray(tools)) return;
    for (const tool of tools) this.#byTool.set(fieldOf(tool, 'name'), mirroredIn(fieldOf(tool, 'inputSchema')));
  }

  /** Takes the parameters of `tools/call`. */
  of(params: unknown): Record<string, string> {
    const headers: Record<string, string> = {};
    for (const { header, path } of this.#byTool.get(fieldOf(params, 'name')) ?? []) {
      const value = path.reduce(fieldOf, fieldOf(params, 'arguments'));
      if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
        headers[header] = encode(String(value));
    }
    return headers;
  }
}
