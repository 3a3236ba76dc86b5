import { ConfigError } from '@phpclaw/core';

const WINDOWS_ROOT = /^(?:[a-z]:[\\/]|\\\\)/i;
// A home folder, a variable, a URL or a drive: none of them starts where a relative path does.
const STARTS_ELSEWHERE = /^(?:[~$%]|[a-z][a-z\d+.-]*:)/i;

/** The segments that are left after `.` and `..`, led by where the path starts. Nothing, if it climbs past that. */
function resolve(path: string): string[] | undefined {
  const parts = path.split('/');
  const start = path.startsWith('/') || STARTS_ELSEWHERE.test(path) ? parts.shift()! : '.';
  const segments = [start];
  for (const part of parts) {
    if (part === '..') {
      if (segments.length > 1) segments.pop();
      else if (start !== '') return undefined;
    } else if (/^\.\. +$/.test(part)) return undefined;
    else if (part !== '' && part !== '.') segments.push(part);
  }
  return segments;
}

const withSlashes = (path: string): string => path.replaceAll('\\', '/');
const unescaped = (path: string): string =>
  path.replace(/%(2e|2f|5c)/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

function folderTest(owner: string, folder: string): (path: string) => boolean {
  const spell = WINDOWS_ROOT.test(folder)
    ? (path: string) => withSlashes(path).toLowerCase().replace(/^\/\//, 'unc:')
    : (path: string) => path;
  const root = folder.includes('*') ? undefined : resolve(spell(folder));
  if (!root)
    throw new ConfigError(`${owner}.under must list folders, such as "/srv/notes", with no "*" or leading "..".`);
  return (path) => {
    const segments = resolve(spell(path));
    return root.every((segment, index) => segments?.[index] === segment);
  };
}

export function underRule(owner: string, folders: readonly string[]): (value: unknown) => boolean {
  const tests = folders.map((folder) => folderTest(owner, folder));
  return (value) => {
    if (typeof value !== 'string' || value === '' || value !== value.trim() || /\p{Cc}/u.test(value)) return false;
    // Whether the tool takes "\" as a separator, or decodes "%2e", is not known, so every reading must stay inside.
    const readings = [value, withSlashes(value), unescaped(value), withSlashes(unescaped(value))];
    return tests.some((test) => readings.every(test));
  };
}
