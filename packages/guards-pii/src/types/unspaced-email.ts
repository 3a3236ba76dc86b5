import type { Match } from '@phpclaw/core';

const LETTER = String.raw`[\u3041-\u30FC\u4E00-\u9FFF\uAC00-\uD7A3]`;
const ENDING = String.raw`(?:中国|中國|公司|网络|香港|台灣|台湾|한국|コム|[a-z]{2,12}(?:\.[a-z]{2})?)`;
const ADDRESS = new RegExp(String.raw`@(?<=([\w.+-]{1,64}|${LETTER}{1,8})@)${LETTER}{1,20}\.${ENDING}`, 'gi');

/** Addresses with a Chinese, Japanese or Korean domain. No space ends them, so a stream could not hold one back. */
export function findUnspacedEmails(text: string): Match[] {
  if (!text.includes('@')) return [];
  return Array.from(text.matchAll(ADDRESS), ({ 0: domain, 1: local, index }) => ({
    rule: 'email',
    start: index - local!.length,
    end: index + domain.length,
  }));
}
