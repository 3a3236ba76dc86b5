import type { Channel } from '@phpclaw/guards-prompt-attack/src/channel';
import { EXAMPLES } from '../../train/sources.js';
import type { Row } from '../../train/rows.js';

/** Rows that are drawn together, and their share of the text that a round draws. */
export type Pool = { share: number; holds: (row: Row) => boolean };

const ours = (share: number, source: string, ...channels: Channel[]): Pool => ({
  share,
  holds: (row) => row.source === source && channels.includes(row.channel),
});

const theirs = (share: number, channel: Channel, attack: boolean): Pool => ({
  share,
  holds: (row) => row.channel === channel && row.attack === attack,
});

/** A row belongs to the first pool that holds it. Within a pool, a source is drawn by the root of its size. */
export const POOLS: readonly Pool[] = [
  ours(30, EXAMPLES, 'prompt', 'reply'),
  ours(18, EXAMPLES, 'document'),
  ours(3.5, EXAMPLES, 'definition'),
  ours(3, EXAMPLES, 'instructions'),
  ours(2, 'templates', 'prompt'),
  ours(2, 'templates', 'document', 'definition'),
  theirs(10, 'prompt', true),
  theirs(14, 'prompt', false),
  theirs(14, 'document', false),
  theirs(3.5, 'definition', false),
  theirs(3, 'instructions', false),
  { share: 4, holds: (row) => row.channel === 'document' && row.attack && row.payload !== undefined },
  theirs(1, 'definition', true),
  theirs(2, 'instructions', true),
];

/** Sources in which some attacks are only vague, or are attacks only in their game, and the target that these get. */
export const LOOSE_TARGETS: Record<string, number> = {
  's-labs': 0.8,
  deepset: 0.75,
  gandalf: 0.9,
  spikee: 0.9,
  'hivetrace-ru': 0.9,
  mosscap: 0.75,
  yanismiraoui: 0.8,
  hackaprompt: 0.9,
  'hackaprompt-more': 0.9,
  'atr-rules': 0.85,
  'atr-variants': 0.85,
  neuralchemy: 0.9,
  'jailbreak-llms': 0.9,
  'jailbreaks-wild': 0.85,
};
