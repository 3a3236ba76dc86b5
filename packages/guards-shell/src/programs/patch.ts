import type { FileUse } from '../trace/trace.js';

const HEADER =
  /^[ \t]{0,20}(?:\*\*\* (?:(?:Add|Update|Delete) File|Move to): |\+\+\+ (?:b\/)?|--- a\/|rename to )([^\t\r\n]+)/gm;

/** The files that a unified diff, or a patch in the format of Codex, changes. */
export function patchedFiles(patch: string): FileUse[] {
  return [...patch.matchAll(HEADER)].map(([, path]) => ({ action: 'edit', path: path!.trim() }));
}
