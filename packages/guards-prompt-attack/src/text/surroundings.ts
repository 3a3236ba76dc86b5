export type Span = { start: number; end: number };

/** Further from a finding than this, the text is not read again. */
const NEARBY = 4000;

/** The stretches of a text around its findings, which are ordered by their start. */
export function surroundings(text: string, matches: readonly Span[], reach: number = NEARBY): Span[] {
  const spans: Span[] = [];
  for (const match of matches) {
    const [last, end] = [spans.at(-1), Math.min(text.length, match.end + reach)];
    let start = Math.max(0, match.start - reach);
    if (last && start <= last.end + reach) {
      last.end = Math.max(last.end, end);
      continue;
    }
    // Reading must not begin inside an escape.
    while (start > (last?.end ?? 0) && text.slice(Math.max(0, start - 6), start).includes('\\')) start--;
    spans.push({ start, end });
  }
  return spans;
}
