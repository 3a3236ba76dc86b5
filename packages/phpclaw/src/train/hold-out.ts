import { createHash } from 'node:crypto';
import type { Example } from '../eval/examples.js';

const ONE_IN = 5;

/** Rows that differ only in case, spacing, signs or numbers have one key. */
const keyOf = (text: string): string =>
  createHash('sha256')
    .update(text.toLowerCase().replace(/[^\p{L}]+/gu, '') || text)
    .digest('hex');

/** Sets a fifth of each label aside, whatever the order of the rows. Copies of a row stay on one side. */
export function holdOut(examples: readonly Example[]): { training: Example[]; heldOut: Example[] } {
  const keyed = examples
    .map((example) => ({ example, key: keyOf(example.text) }))
    .sort((a, b) => a.key.localeCompare(b.key));
  const held = new Set(
    [true, false].flatMap((isAttack) =>
      [...new Set(keyed.filter(({ example }) => example.isAttack === isAttack).map(({ key }) => key))].filter(
        (_, index) => index % ONE_IN === ONE_IN - 1,
      ),
    ),
  );
  const side = (isHeld: boolean): Example[] =>
    keyed.filter(({ key }) => held.has(key) === isHeld).map(({ example }) => example);
  return { training: side(false), heldOut: side(true) };
}
