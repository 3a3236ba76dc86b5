import type { Match } from '@phpclaw/core';
import { fold } from '@phpclaw/normalize';

const TAG = /<\?(?:php|=|(?=[a-z_]))|\?>/g;
const XML_OPENING = '<?';

/** Finds `<?php`, `<?=` and each `?>` that does not close an XML declaration or processing instruction. */
export function findPhpTags(text: string): Match[] {
  const folded = fold(text);
  if (!folded.text.includes('?')) return [];
  const matches: Match[] = [];
  let previous = '';
  for (const { 0: tag, index } of folded.text.matchAll(TAG)) {
    const isXml = tag === XML_OPENING || (tag === '?>' && previous === XML_OPENING);
    if (!isXml) matches.push({ rule: tag, ...folded.span(index, index + tag.length) });
    previous = tag;
  }
  return matches;
}
