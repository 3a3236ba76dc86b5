import { names } from '../programs/names.js';
import { patchedFiles } from '../programs/patch.js';
import type { FileAction, FileUse } from '../trace/trace.js';
import { isRecord, keyedValues } from './tool-call.js';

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

/** The files that a call to any tool names. */
export function readFileCall(toolName: string, args: unknown): FileUse[] {
  const actions = actionsOf(toolName, args);
  return keyedValues(args).flatMap(([key, text]): FileUse[] => {
    if (typeof text !== 'string') return [];
    if (PATCH_KEY.test(key) && text.includes('\n')) return actions.includes('edit') ? patchedFiles(text) : [];
    if (!PATH_KEY.test(key) || /^(?!file:)\w+:\/\//i.test(text)) return [];
    const path = /^file:/i.test(text)
      ? text.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
      : text;
    const isCopied = SOURCE_KEY.test(key) && !actions.includes('move') && actions.length > 0;
    return (isCopied ? ['read' as const] : actions).map((action) => ({ action, path: path.trim() }));
  });
}

/** The text that a call to a file tool would write. */
export function writtenTexts(args: unknown): string[] {
  return keyedValues(args).flatMap(([key, text]) => {
    if (typeof text !== 'string' || PATH_KEY.test(key) || key.startsWith('old')) return [];
    return PATCH_KEY.test(key) ? (text.match(/(?<=^\+).*/gm) ?? []).join('\n') : text;
  });
}
