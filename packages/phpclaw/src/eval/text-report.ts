import { align } from '../terminal/align.js';
import { sectionsOf } from './sections.js';
import type { Report } from './tally.js';

export function textReport(report: Report): string {
  return sectionsOf(report)
    .map(({ title, table, notes }) => [title, ...align(table), ...notes].join('\n  '))
    .join('\n\n');
}
