import type { Match } from '@phpclaw/core';
import { fold } from '@phpclaw/normalize';

const TAG = /<\?(?:php|=|(?=[a-z_]))|\?>/g;
const XML_OPENING = '<?';
// The wildcard of a generic type, as in List<?> and Map<String, ?>.
const AFTER_GENERIC = /(?<=\w<(?:[\w.?<>[\], ]{1,80}, ?)?)/y;

function isWildcard(text: string, offset: number): boolean {
  AFTER_GENERIC.lastIndex = offset;
  return AFTER_GENERIC.test(text);
}

/** Finds `<?php`, `<?=` and each `?>` that does not close an XML instruction or a generic type. */
export function findPhpTags(text: string): Match[] {
  const folded = fold(text);
  if (!folded.text.includes('?')) return [];
  const matches: Match[] = [];
  let previous = '';
  for (const { 0: tag, index } of folded.text.matchAll(TAG)) {
    const inPhp = previous === '<?php' || previous === '<?=';
    if (tag === '?>' && !inPhp && isWildcard(folded.text, index)) continue;
    const isXml = tag === XML_OPENING || (tag === '?>' && previous === XML_OPENING);
    if (!isXml) matches.push({ rule: tag, ...folded.span(index, index + tag.length) });
    previous = tag;
  }
  return matches;
}
