import { fold } from '@phpclaw/normalize';
import type { Source } from './reading.js';

// Numbers are the same however they are grouped.
function canonical(value: string): string {
  const { text } = fold(value);
  return text.includes('@')
    ? text
    : text.replace(/[ ()+-]/g, '').replace(/^\d{3}\.\d{3}\.\d{4}$/, (phone) => phone.replaceAll('.', ''));
}

/** A test for the values that pass. An entry such as `@example.org` stands for every address at that domain. */
export function allowList(entries: readonly string[], read: Source['read']): (value: string) => boolean {
  const allowed = new Set(entries.map(canonical));
  return (value) => {
    const text = canonical(read(value).text);
    return allowed.has(text) || allowed.has(text.slice(Math.max(0, text.lastIndexOf('@'))));
  };
}
