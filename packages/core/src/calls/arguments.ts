// What the arguments of tools are for, by the names that tools commonly give them.
import type { Place } from '../text/map-strings.js';

export type Path = readonly (string | number)[];

const KINDS = {
  command: /(?:command|cmd|commandline|cmdline|^script|^shell|^bash)s?$/,
  query: /^(?:q|code|filter|where|expression|[cgjk]ql|statements?|\w*(?:sql|sqlstatement|query|queries))$/,
  path: /(?:path|file|filename)s?$/,
  folder: /^(?:cwd|workdir|directory|workingdirectory)$/,
  /** What a tool is to write. */
  content:
    /^(?:(?:old|new|file|insert)?(?:content|text|str|string|source|value|data|body|line)s?|edits?|codeedit|search|replace|replacement|patch|diff)$/,
  /** It says how a tool works, and not on what. */
  incidental:
    /^(?:type|encoding|instructions?|explanation|description|offset|limit|count|\w*(?:mode|line|range|replacements))$/,
};

export const isKind = (kind: keyof typeof KINDS, key: string | number | undefined): boolean =>
  typeof key === 'string' && KINDS[kind].test(key.toLowerCase().replace(/[-_]/g, ''));

export const pathOf = (place: Place | undefined): Path => (place ? [...pathOf(place.parent), place.key] : []);

export const isContent = (path: Path): boolean => path.some((key) => isKind('content', key));

/** `MultiEdit` and `multi_edit` both give `multi edit`. */
export const wordsOf = (toolName: string): string =>
  toolName.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z]/g, ' ').toLowerCase();
