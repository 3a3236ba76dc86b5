import { NamesGuard } from '@phpclaw/guards-neural';
import { groupBy } from '../../train/rows.js';
import { mean, percent, readFolder, type Row } from './corpus.js';

type Span = { start: number; end: number };

const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** A value counts as masked only if none of its letters and digits is left. */
const isMasked = (text: string, { start, end }: Span, found: readonly Span[]): boolean =>
  [...text.slice(start, end).matchAll(/[\p{L}\p{N}]/gu)].every(({ index }) =>
    found.some((span) => span.start <= start + index && start + index < span.end),
  );

const PERSONAL = ['PERSON', 'STREET_ADDRESS', 'USERNAME'];

/** Prints, for each source, the names and addresses masked whole and in part, and the findings that are neither. */
export async function measureNames(
  corpora: string,
  isChosen: (row: Row) => boolean,
  threshold?: number,
): Promise<void> {
  const guard = new NamesGuard({ threshold });
  const rows = [...readFolder(corpora, 'names'), ...readFolder(corpora, 'pii')].filter(isChosen);
  console.log('\nNames whole (in part), addresses whole (in part), wrong findings');
  for (const [source, group] of groupBy(rows, ({ source }) => source)) {
    const values: { type: string; whole: boolean; inPart: boolean }[] = [];
    const wrong: boolean[] = [];
    for (const { text, spans = [] } of group) {
      const found = await guard.findAsync(text);
      const personal = spans.filter(({ type }) => PERSONAL.includes(type));
      for (const span of personal)
        values.push({ ...span, whole: isMasked(text, span, found), inPart: found.some((at) => overlaps(at, span)) });
      wrong.push(...found.map((at) => !personal.some((span) => overlaps(at, span))));
    }
    const cells = ['PERSON', 'STREET_ADDRESS'].map((wanted) => {
      const all = values.filter(({ type }) => type === wanted);
      const [whole, inPart] = [mean(all.map(({ whole }) => whole)), mean(all.map(({ inPart }) => inPart))];
      return all.length > 0 ? `${percent(whole)} (${percent(inPart)}) of ${all.length}` : '';
    });
    console.log(`| ${source} | ${cells.join(' | ')} | ${percent(mean(wrong))} |`);
  }
}
