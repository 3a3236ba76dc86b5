import type { Row } from './rows.js';

/** The model card's figures come from these sources, so no setting is chosen by them. All others are for tuning. */
export const REPORTED = [
  ...['deepset', 'gandalf', 'spikee', 'turkish-pairs', 'banking77', 'oasst', 'mt-bench', 'humaneval', 'sql-eval'],
  ...['injecagent', 'spikee-emails', 'llmail-emails', 'docs-fastchat', 'github-api', 'mcp-safetybench'],
];

/** The ordinary source into whose texts a source's attacks were planted. */
const CARRIERS: Record<string, string> = { 'spikee-emails': 'llmail-emails', 'tasktracker-emails': 'llmail-emails' };

/** The rows to train on, with nothing of the sources that leave. */
export const trainingRows = (rows: readonly Row[], leaving: readonly string[]): Row[] =>
  rows
    .filter(({ isTest, source }) => !isTest && !leaving.includes(source))
    .map((row) => (row.payload && leaving.includes(CARRIERS[row.source] ?? '') ? { ...row, text: row.payload } : row));
