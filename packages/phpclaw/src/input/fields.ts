import type { Field } from './row.js';

const MOST_LISTED = 20;
const LONGEST_NAME = 40;

/** The index of the field among the names, or -1. An exact spelling beats one in another case. */
export function findField(field: Field, names: readonly string[]): number {
  for (const wanted of field) {
    const exact = names.indexOf(wanted);
    const index = exact >= 0 ? exact : names.findIndex((name) => name.trim().toLowerCase() === wanted.toLowerCase());
    if (index >= 0) return index;
  }
  return -1;
}

export function missingField(kind: 'column' | 'field', field: Field, names: readonly string[]): string {
  // Without a header these are someone's data, so only what looks like a name is repeated.
  const looksLikeName = (name: string): boolean =>
    name.length <= LONGEST_NAME && /^[\p{L}\p{M}_.]+(?:[ -][\p{L}\p{M}_.]+){0,2}\d{0,2}$/u.test(name.trim());
  const listed = names.slice(0, MOST_LISTED).map((name) => (looksLikeName(name) ? `"${name}"` : '(not shown)'));
  if (names.length > MOST_LISTED) listed.push('…');
  const wanted = field.map((name) => `"${name}"`).join(' or ');
  return `There is no ${kind} ${wanted}. Found: ${listed.join(', ') || 'none'}. ${field.fix ?? 'Choose one with --field.'}`;
}
