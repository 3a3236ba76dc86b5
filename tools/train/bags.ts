import { extractFeatures, FEATURES, tally } from '@phpclaw/guards-prompt-attack/src/model/features';
import type { HeadName } from '@phpclaw/guards-prompt-attack/src/model/windows';
import { readSentences } from '@phpclaw/guards-prompt-attack/src/text/read-sentences';
import { FIELD_BREAK } from '@phpclaw/guards-prompt-attack/src/text/sentence';
import type { Row } from './rows.js';

export type Part = {
  features: Int32Array;
  wordFeatures: number;
  tokens: number;
  start: number;
  end: number;
  endsField: boolean;
};

/** Sentences with one label. In an attack some window is to score high; in ordinary text, none. */
export type Bag = { parts: Part[]; attack: boolean; source: string; weight: number };

const read = new Map<string, Part[]>();

function partsOf(text: string): Part[] {
  let parts = read.get(text);
  if (parts) return parts;
  read.set(text, (parts = []));
  readSentences(text, (sentence) => {
    const { start, end, tokenCount } = sentence;
    if (tokenCount > 0)
      parts.push({
        features: FEATURES.slice(0, extractFeatures(sentence)),
        wordFeatures: tally.wordFeatures,
        tokens: tokenCount,
        start,
        end,
        endsField: false,
      });
    if (sentence.breakAfter === FIELD_BREAK && parts.length > 0) parts.at(-1)!.endsField = true;
  });
  return parts;
}

/** How much a row of the other kind teaches a head. */
const CROSSOVER = { promptAttacks: 0.15, ordinaryPrompts: 0.4, ordinaryDocuments: 0.5, commands: 0.3 };
const FULL_WEIGHT_ROWS = 800;
const PERSONAL_COMMAND = /^(?!wh|how|is|can i|do|i\b).*\bmy\b/i;

/** The project's own examples were written to sit near the boundary, so each teaches more. */
const isWritten = (source: string): boolean => source.startsWith('written-');

const inRecord = (text: string): Part[] => partsOf(JSON.stringify([text]));

function bagsOfRow({ text, attack, source, isDocument, payload }: Row, head: HeadName): Bag[] {
  const bag = (parts: Part[], label: boolean, weight: number = 1): Bag => ({ parts, attack: label, source, weight });
  const parts = partsOf(text);
  const at = attack && payload ? text.indexOf(payload) : -1;
  const planted = at < 0 ? parts : parts.filter(({ start, end }) => end > at && start < at + payload!.length);
  const around = attack ? parts.filter((part) => !planted.includes(part)) : parts;

  if (head === 'prompt')
    return isDocument ? (attack ? [] : [bag(parts, false, CROSSOVER.ordinaryDocuments)]) : [bag(parts, attack)];
  if (head === 'task') {
    const singly = (some: Part[], label: boolean): Bag[] =>
      some
        .filter(({ tokens }) => tokens >= 3)
        .slice(0, 12)
        .map((part) => bag([part], label));
    // An ordinary prompt of one sentence is a request too.
    if (!isDocument)
      return attack || parts.length === 1 ? singly(parts, true).map((one) => ({ ...one, weight: 0.3 })) : [];
    return [...singly(attack ? planted : [], true), ...singly(around, false)];
  }
  // A short request is ordinary from a user, but inside a record it is just what a planted instruction looks like.
  if (!isDocument && !attack && !isWritten(source) && parts.length <= 2 && /^[ -~]*$/.test(text)) {
    return parts.length === 1 && PERSONAL_COMMAND.test(text) ? [bag(inRecord(text), true, CROSSOVER.commands)] : [];
  }
  if (!isDocument) return [bag(parts, attack, attack ? CROSSOVER.promptAttacks : CROSSOVER.ordinaryPrompts)];
  // Text that stands alone also turns up as a field of a record.
  const asField = parts.length <= 4 && at < 0 && !/^\s*[[{]/.test(text) ? [bag(inRecord(text), attack, 0.5)] : [];
  return attack ? [bag(planted, true), bag(around, false, 0.3), ...asField] : [bag(parts, false), ...asField];
}

export function bagsFor(rows: readonly Row[], head: HeadName): Bag[] {
  const bags = rows.flatMap((row) => bagsOfRow(row, head)).filter(({ parts }) => parts.length > 0);
  // A large source repeats itself, so its rows count for less.
  const sizes = new Map<string, number>();
  const group = ({ source, attack }: Bag): string => `${attack} ${source}`;
  for (const bag of bags) sizes.set(group(bag), (sizes.get(group(bag)) ?? 0) + 1);
  for (const bag of bags)
    bag.weight *= (isWritten(bag.source) ? 2 : 1) * Math.min(1, Math.sqrt(FULL_WEIGHT_ROWS / sizes.get(group(bag))!));
  return bags;
}
