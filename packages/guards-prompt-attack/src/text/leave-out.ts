import type { Span } from './surroundings.js';

/** Puts spaces in the place of the spans. Line breaks and the edges of JSON strings stay. */
export function leaveOut(text: string, spans: readonly Span[]): string {
  let rest = '';
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(start, rest.length);
    if (from >= end) continue;
    rest += text.slice(rest.length, from);
    rest += text.slice(from, end).replace(/(?:\\.|[^"\n]){1,256}/g, (run) => ' '.repeat(run.length));
  }
  return rest + text.slice(rest.length);
}
