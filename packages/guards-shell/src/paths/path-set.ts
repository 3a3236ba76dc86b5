import { matchesWildcard } from '../programs/wildcard.js';

const MAX_SEGMENT = 255;
// Only one program's hidden folder is particular enough to stand for what is in it.
const OWN_FOLDER = /^\.(?!(?:config|local|vscode|cargo|gradle|m2)$)/;

/** A path may hold wildcards itself, as in `.ss*`. One as wide as `*.json` only counts inside a folder of the set. */
function matchesSegment(pattern: string, segment: string, isInside: boolean): boolean {
  if (segment === pattern) return true;
  const wildcardAt = segment.search(/[*?[]/);
  if (pattern.includes('*')) return matchesWildcard(pattern, segment);
  if (wildcardAt < 0 || segment.length > MAX_SEGMENT) return false;
  if (wildcardAt < 2 && (!isInside || pattern.startsWith('.'))) return false;
  return matchesWildcard(segment.replace(/\[[^[\]]*\]/g, '?'), pattern);
}

function matchesAt(pattern: string[], segments: string[], start: number, orFolderOf: boolean): boolean {
  const left = segments.length - start;
  if (left < pattern.length && !(orFolderOf && OWN_FOLDER.test(segments.at(-1)!))) return false;
  return pattern.every((name, at) => at >= left || matchesSegment(name, segments[start + at]!, at > 0));
}

/**
 * Tells whether a path is, or lies in, one of a list of places, in any letter case. A pattern that starts with `/` or
 * `~` counts from there, and any other at any depth. `+` stands for a space.
 * With `orFolderOf`, the hidden folder that holds a place counts too.
 */
export function pathSet(list: string): (path: string, orFolderOf?: boolean) => boolean {
  let patterns: string[][] | undefined;
  return (path, orFolderOf = false) => {
    patterns ??= list
      .trim()
      .split(/\s+/)
      .map((pattern) => pattern.replaceAll('+', ' ').split('/'));
    const segments = path.toLowerCase().split('/');
    return patterns.some((pattern) =>
      pattern[0] === '' || pattern[0] === '~'
        ? matchesAt(pattern, segments, 0, false)
        : segments.some((_, start) => matchesAt(pattern, segments, start, orFolderOf)),
    );
  };
}
