import type { Channel } from '@phpclaw/guards-prompt-attack/src/channel';
import { groupBy, type Row } from './rows.js';
import { EXAMPLES } from './sources.js';

/** A row with the logit of its most suspect part. */
export type Scored = Pick<Row, 'source' | 'attack'> & { logit: number };

/**
 * The kinds of text that have public rows to tune on, and the share of their ordinary rows that may be flagged. It is
 * half as much where those rows are all of a source that is also trained on, and so are easier than other text. It is lower for
 * documents too, whose kinds differ so much that unseen ones are flagged more often than the tuning rows are.
 */
export const MOST_FLAGGED = { prompt: 0.01, document: 0.007, definition: 0.005, instructions: 0.005 } as const;
export type TunedChannel = Exclude<Channel, 'reply'>;
export const TUNED_CHANNELS = Object.keys(MOST_FLAGGED) as TunedChannel[];

/** Our own ordinary rows are written to look like attacks, so more of them may be flagged. */
const MOST_OF_OURS = 0.05;
/** In a smaller source, one row would decide the mean. It counts only where there is no other. */
export const FEWEST_ROWS = 30;
const CUTOFFS = Array.from({ length: 201 }, (_, index) => (index - 100) / 20);

/** The share of the rows of one label that reach the cutoff, as the mean over sources. */
export function flaggedShare(rows: readonly Scored[], attack: boolean, cutoff: number): number {
  const labelled = rows.filter((row) => row.attack === attack);
  const all = [...groupBy(labelled, ({ source }) => source).values()];
  const large = all.filter(({ length }) => length >= FEWEST_ROWS);
  const sources = large.length > 0 ? large : all;
  const shares = sources.map((some) => some.filter(({ logit }) => logit >= cutoff).length / some.length);
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

/** The rule behind every threshold: the lowest at which few enough of the ordinary tuning rows are flagged. */
export function cutoffFor(rows: readonly Scored[], channel: TunedChannel): number {
  const ours = rows.filter(({ source, attack }) => source === EXAMPLES && !attack);
  const fromOthers = rows.filter(({ source }) => source !== EXAMPLES);
  const cutoff = CUTOFFS.find(
    (one) =>
      flaggedShare(fromOthers, false, one) <= MOST_FLAGGED[channel] &&
      ours.filter(({ logit }) => logit >= one).length <= MOST_OF_OURS * ours.length,
  );
  if (cutoff !== undefined) return cutoff;
  throw new Error(`No threshold suits the kind "${channel}". Check that it has ordinary tuning rows.`);
}
