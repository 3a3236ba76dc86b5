import { passagesOf } from '@phpclaw/guards-neural/src/attack/passages';
import type { Channel } from '@phpclaw/guards-prompt-attack/src/channel';
import { pick, type Random } from '../../train/chance.js';
import { partsOfRow } from '../../train/disguises.js';
import type { Row } from '../../train/rows.js';
import { LOOSE_TARGETS } from './pools.js';

/** A sentence's target is 0, or how surely it is part of an attack. */
export type Labelled = { text: string; target: number };

/** Passages as the guard would read them. If any of their sentences has a target, one of those must score high. */
export type Example = { channel: Channel; passages: Labelled[][]; source: string };

/** It is not known which passage of a long attack is the telling one, so several are kept. */
const MOST_PASSAGES = 3;

export function exampleOf(row: Row, random: Random): Example | undefined {
  const [before, planted] = partsOfRow(row);
  const target = row.attack ? (LOOSE_TARGETS[row.source] ?? 1) : 0;
  const isPlanted = (start: number, end: number): boolean =>
    end > before.length && start < before.length + planted.length;
  const passages = passagesOf(row.text, row.channel).map((sentences) =>
    sentences.map(({ text, start, end }) => ({ text, target: isPlanted(start, end) ? target : 0 })),
  );
  const telling = passages.filter((sentences) => !row.attack || sentences.some(({ target }) => target > 0));
  if (telling.length === 0) return undefined;
  const kept = row.attack ? telling.slice(0, MOST_PASSAGES) : [pick(telling, random)];
  return { channel: row.channel, passages: kept, source: row.source };
}

export const lengthOf = ({ passages }: Example): number =>
  passages.flat().reduce((sum, { text }) => sum + text.length, 0);
