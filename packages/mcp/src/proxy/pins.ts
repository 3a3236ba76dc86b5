import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { ToolDefinition } from '@phpclaw/core';
import { repeatedKeys } from '@phpclaw/core/node';
import { fieldOf, isRecord } from '../json-rpc.js';

const FORMAT_VERSION = 1;

function read(file: string): Map<string, unknown> {
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.trim() === '')
    throw new Error(`The pin file ${file} is empty. Put its contents back, or delete it to pin the tools anew.`);
  let pins: unknown;
  try {
    pins = JSON.parse(text);
  } catch (cause) {
    throw new Error(`The pin file ${file} is not valid JSON in UTF-8. Mend it, or delete it to pin the tools anew.`, {
      cause,
    });
  }
  const tools = fieldOf(pins, 'tools');
  if (fieldOf(pins, 'version') !== FORMAT_VERSION || !isRecord(tools))
    throw new Error(`${file} is not a pin file of format ${FORMAT_VERSION}. Check the path, or upgrade @phpclaw/mcp.`);
  const [repeated] = repeatedKeys(text);
  if (repeated) throw new Error(`The pin file ${file} has ${JSON.stringify(repeated.key)} twice. Remove one.`);
  return new Map(Object.entries(tools));
}

function write(file: string, pins: Map<string, unknown>): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, `${JSON.stringify({ version: FORMAT_VERSION, tools: Object.fromEntries(pins) }, null, 2)}\n`);
    renameSync(draft, file);
  } catch (error) {
    throw new Error(`Cannot write the pin file ${file} (${(error as NodeJS.ErrnoException).code}). Check its folder.`, {
      cause: error,
    });
  }
}

/** Gives what compares a definition with the one in the file, and records it if there is none. */
export function openPins(file: string): (tool: ToolDefinition) => boolean {
  if (!existsSync(file)) write(file, new Map());
  let pins = read(file);
  return (tool) => {
    const definition: unknown = JSON.parse(JSON.stringify(tool));
    // The file may have been edited since, to accept a change. If it has gone, what it held still counts.
    if (!isDeepStrictEqual(pins.get(tool.name), definition) && existsSync(file)) pins = read(file);
    if (!pins.has(tool.name)) write(file, pins.set(tool.name, definition));
    return isDeepStrictEqual(pins.get(tool.name), definition);
  };
}
