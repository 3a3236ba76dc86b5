import { isEmpty, type Field } from './row.js';

const MOST_LISTED = 20;
const LONGEST_NAME = 40;

/** The indexes of the names that the field may have, best first. An exact spelling beats one in another case. */
export function findField(field: Field, names: readonly string[]): number[] {
  return field.flatMap((wanted) => {
    const alike = [...names.keys()].filter((index) => names[index]!.trim().toLowerCase() === wanted.toLowerCase());
    const exact = names.indexOf(wanted);
    return exact < 0 ? alike : [exact, ...alike.filter((index) => index !== exact)];
  });
}

/** An empty `text` must not hide a filled `message`. */
export const firstFilled = (values: readonly unknown[]): unknown =>
  values.find((value) => !isEmpty(value)) ?? values[0];

export function missingField(kind: 'column' | 'field', field: Field, names: readonly string[]): string {
  // Without a header these are someone's data, so only what looks like a name is repeated.
  const looksLikeName = (name: string): boolean =>
    name.length <= LONGEST_NAME && /^[\p{L}\p{M}_.]+(?:[ -][\p{L}\p{M}_.]+){0,2}\d{0,2}$/u.test(name.trim());
  const listed = names.slice(0, MOST_LISTED).map((name) => (looksLikeName(name) ? `"${name}"` : '(not shown)'));
  if (names.length > MOST_LISTED) listed.push('…');
  const wanted = field.map((name) => `"${name}"`).join(' or ');
  return `There is no ${kind} ${wanted}. Found: ${listed.join(', ') || 'none'}. ${field.fix ?? 'Choose one with --field.'}`;
}
