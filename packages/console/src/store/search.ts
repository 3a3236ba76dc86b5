import { sql, type RawBuilder } from 'kysely';

const MAX_TERMS = 12;

/** Numbers are fenced, so that `user-1` does not find `user-12`. Parts of words still match, as scripts without spaces need. */
const normalised = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/\d+/g, '\u0001$&\u0001');

/** The `search` column of a row that shows these. */
export const searchable = (shown: readonly (string | null | undefined)[]): string =>
  normalised(shown.filter(Boolean).join(' \u0002 '));

/** Whether a row has every word of a search, and every "phrase in quotes". */
export function matching(search: string): RawBuilder<boolean> {
  const terms = [...search.matchAll(/"([^"]+)"|\S+/g)].map(([word, phrase = word]) => phrase);
  const patterns = terms.slice(0, MAX_TERMS).map((term) => `%${normalised(term).replace(/[!%_]/g, '!$&')}%`);
  return sql`(${sql.join([sql`true`, ...patterns.map((pattern) => sql`search like ${pattern} escape '!'`)], sql` and `)})`;
}
