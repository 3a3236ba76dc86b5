import { sectionsOf } from './sections.js';
import type { Report } from './tally.js';

export function align(table: string[][]): string[] {
  const widths = table[0]?.map((_, column) => Math.max(...table.map((row) => row[column]!.length))) ?? [];
  return table.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}

export function textReport(report: Report): string {
  return sectionsOf(report)
    .map(({ title, table, notes }) => [title, ...align(table), ...notes].join('\n  '))
    .join('\n\n');
}
