import { names } from '../programs/names.js';
import { isRecord } from './tool-call.js';
import { patchedFiles } from '../programs/patch.js';
import type { FileAction, FileUse } from '../trace/trace.js';

const PATH_KEY =
  /^(?:.*(?:paths?|file_?names?|files?|dir|directory|folder)|source|src|destination|dest|dst|target|from|to|uri|include)$/;
const SOURCE_KEY = /^(?:source|src|from)/;
const PATCH_KEY = /^(?:patch|patch_?text|diff|input|command|)$/;

const lists = names('ls list glob tree stat info exists find');
const reads = names(
  'read view cat open get grep rg search head tail show load fetch upload attach send lint lints diagnostics',
);
const writes = names(
  'write edit multiedit notebookedit replace create update insert append patch save put set apply download editor',
);
const removes = names('delete remove rm unlink trash move rename mv');

/** What a tool does to the files that it names. One whose name does not tell may do anything. */
function actionsOf(toolName: string, args: unknown): FileAction[] {
  const bareName = toolName.slice(toolName.lastIndexOf('__') + 1).replace(/([a-z])([A-Z])/g, '$1_$2');
  const words = bareName.toLowerCase().split(/[^a-z]+/);
  if (isRecord(args) && args.command === 'view') return ['read'];
  if (words.some(removes)) return ['move', 'read'];
  if (words.some(writes)) return words.some(reads) ? ['edit', 'read'] : ['edit'];
  if (words.some(reads)) return ['read'];
  return words.some(lists) ? [] : ['edit', 'read'];
}

/** Each string in the arguments, with the key that it stands under. */
function* keyedStrings(args: unknown): Generator<[key: string, text: string]> {
  const pending: [string, unknown][] = [['', args]];
  const seen = new Set<unknown>();
  for (const [key, value] of pending) {
    if (typeof value === 'string') yield [key, value];
    if (typeof value !== 'object' || value === null || seen.has(value)) continue;
    seen.add(value);
    for (const [name, inner] of Object.entries(value))
      pending.push([Array.isArray(value) ? key : name.toLowerCase(), inner]);
  }
}

/** The files that a call to any tool names. */
export function readFileCall(toolName: string, args: unknown): FileUse[] {
  const actions = actionsOf(toolName, args);
  return [...keyedStrings(args)].flatMap(([key, text]): FileUse[] => {
    if (PATCH_KEY.test(key) && text.includes('\n')) return actions.includes('edit') ? patchedFiles(text) : [];
    if (!PATH_KEY.test(key) || /^(?!file:)\w+:\/\//i.test(text)) return [];
    const path = /^file:/i.test(text)
      ? text.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
      : text;
    const isCopied = SOURCE_KEY.test(key) && !actions.includes('move') && actions.length > 0;
    return (isCopied ? ['read' as const] : actions).map((action) => ({ action, path: path.trim() }));
  });
}
