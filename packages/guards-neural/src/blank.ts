export type Span = { start: number; end: number };

/** The text with spaces in place of the spans, which are ordered by their start. Offsets stay as they were. */
export function blank(text: string, spans: readonly Span[]): string {
  let kept = '';
  for (const { start, end } of spans) kept = (kept + text.slice(kept.length, start)).padEnd(end);
  return kept + text.slice(kept.length);
}
