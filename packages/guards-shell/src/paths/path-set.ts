import { matchesWildcard } from '../programs/wildcard.js';

// No file system takes more.
const MAX_PATH = 4096;
const MAX_SEGMENT = 255;
// Only one program's hidden folder is particular enough to stand for what is in it.
const OWN_FOLDER = /^\.(?!(?:config|local|vscode|cargo|gradle|m2)$)/;

type Segment = { name: string; wildcardAt: number };

const segmentsOf = (path: string): Segment[] =>
  path.split('/').map((name) => ({ name, wildcardAt: name.search(/[*?[]/) }));

/** A path may hold wildcards itself, as in `.ss*`. One as wide as `*.json` only counts in a hidden folder of the set. */
function matchesSegment(pattern: Segment, { name, wildcardAt }: Segment, folder = ''): boolean {
  if (pattern.wildcardAt >= 0) return matchesWildcard(pattern.name, name);
  if (wildcardAt < 0 || name.length > MAX_SEGMENT) return name === pattern.name;
  if (wildcardAt < 2 && (!OWN_FOLDER.test(folder) || pattern.name.startsWith('.'))) return false;
  return matchesWildcard(name.replace(/\[[^[\]]*\]/g, '?'), pattern.name);
}

function matchesAt(pattern: Segment[], segments: Segment[], start: number, orFolderOf: boolean): boolean {
  const length = Math.min(pattern.length, segments.length - start);
  for (let at = 0; at < length; at++)
    if (!matchesSegment(pattern[at]!, segments[start + at]!, pattern[at - 1]?.name)) return false;
  return length === pattern.length || (orFolderOf && OWN_FOLDER.test(segments.at(-1)!.name));
}

/**
 * Tells whether a path is, or lies in, one of a list of places, in any letter case. A pattern that starts with `/` or
 * `~` counts from there, and any other at any depth. `+` stands for a space. With `orFolderOf`, the hidden folder that
 * holds a place counts too.
 */
export function pathSet(list: string): (path: string, orFolderOf?: boolean) => boolean {
  let patterns: Segment[][] | undefined;
  return (path, orFolderOf = false) => {
    patterns ??= list
      .trim()
      .split(/\s+/)
      .map((pattern) => segmentsOf(pattern.replaceAll('+', ' ')));
    const segments = segmentsOf(path.slice(0, MAX_PATH).toLowerCase());
    return patterns.some((pattern) => {
      const isAnchored = pattern[0]!.name === '' || pattern[0]!.name === '~';
      if (isAnchored) return matchesAt(pattern, segments, 0, false);
      return segments.some((_, start) => matchesAt(pattern, segments, start, orFolderOf));
    });
  };
}
