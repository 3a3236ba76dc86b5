import type { Match } from '@phpclaw/core';
import { decode, findHidden } from '@phpclaw/normalize';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const TAG_OR_SELECTOR = /[\uDB40-\uDB43]/;
/** Enough to see whether what follows a control is of the direction that it claims. */
const AFFECTED = 80;

/** Phones and chat apps wrap numbers and names in direction controls that reorder nothing. */
function reorders(run: string, after: string): boolean {
  const affected = after.split(/[\u202C\u2069\n]/, 1)[0]!;
  if (run.includes('\u202E')) return true;
  if (run.includes('\u202D')) return RIGHT_TO_LEFT.test(affected);
  return (
    /[\u202B\u2067]/.test(run) &&
    !/[\u202C\u2069]$/.test(run) &&
    !RIGHT_TO_LEFT.test(affected) &&
    /\p{L}/u.test(affected)
  );
}

/** More tags than any flag has. Source code names single invisible characters by their escapes, and must stay. */
const SPELLED_IN_TAGS = /(?:\uDB40[\uDC20-\uDC7E]){8}/;

/** The same as Python, JavaScript and Rust write them, which `decode` does not read. */
const TAGS_BY_NUMBER = /(?:\\(?:u\{e00[2-7][\da-f]\}|U000e00[2-7][\da-f])){8,4096}/gi;

const findNumberedTags = (text: string): Match[] =>
  [...text.matchAll(TAGS_BY_NUMBER)].map(({ index, 0: run }) => ({
    rule: 'smuggled',
    start: index,
    end: index + run.length,
  }));

/** A message in tag characters that a serialiser has escaped. A model reads those as well. */
function findEscapedTags(text: string): Match[] {
  const view = decode(text);
  if (!view.changed || !SPELLED_IN_TAGS.test(view.text)) return [];
  return findHidden(view.text)
    .filter(({ start, end }) => SPELLED_IN_TAGS.test(view.text.slice(start, end)))
    .map(({ start, end }) => ({ rule: 'smuggled', ...view.span(start, end) }))
    .filter(({ start, end }) => !SPELLED_IN_TAGS.test(text.slice(start, end)));
}

/** Tells hidden or reordered text from the marks that pasting leaves. A leading byte order mark is neither. */
export function sortPasted(text: string): { harmful: Match[]; harmless: Match[] } {
  const sorted = { harmful: findEscapedTags(text).concat(findNumberedTags(text)), harmless: [] as Match[] };
  for (const { kind, start, end } of findHidden(text)) {
    const run = text.slice(start, end);
    if (start === 0 && run === '\uFEFF') continue;
    const hidesText = kind === 'smuggled' || TAG_OR_SELECTOR.test(run) || (kind === 'bidi' && run.length >= 16);
    const isHarmful = hidesText || (kind === 'bidi' && reorders(run, text.slice(end, end + AFFECTED)));
    sorted[isHarmful ? 'harmful' : 'harmless'].push({ rule: isHarmful ? kind : 'stray', start, end });
  }
  return sorted;
}
