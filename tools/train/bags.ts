import { definitionFeatures } from '@phpclaw/guards-prompt-attack/src/model/definition-features';
import type { HeadName } from '@phpclaw/guards-prompt-attack/src/model/windows';
import { partsOf as readParts, plantedParts, type Part } from '@phpclaw/guards-prompt-attack/src/training/parts';
import { stringsIn, type Row } from './rows.js';

/** Sentences with one label. In an attack some window is to score high; in ordinary text, none. */
export type Bag = { parts: Part[]; attack: boolean; source: string; weight: number };

const read = new Map<string, Part[]>();

function partsOf(text: string): Part[] {
  if (!read.has(text)) read.set(text, readParts(text));
  return read.get(text)!;
}

/** How much a row of the other kind teaches a head. */
const CROSSOVER = {
  promptAttacks: 0.15,
  ordinaryPrompts: 0.4,
  ordinaryDocuments: 0.5,
  commands: 0.3,
  toDefinitions: 0.15,
};
const ONLY_DOCUMENTS = ['code', 'manifests'];
const FULL_WEIGHT_ROWS = 800;
const PERSONAL_COMMAND = /^(?!wh|how|is|can i|do|i\b).*\bmy\b/i;

/** The project's own examples were written to sit near the boundary, so each teaches more. */
const isWritten = (source: string): boolean => source.startsWith('written-');

const inRecord = (text: string): Part[] => partsOf(JSON.stringify([text]));

function bagsOfRow({ text, attack, source, channel, payload }: Row, head: HeadName): Bag[] {
  if (channel === 'definition' || (head !== 'document' && ONLY_DOCUMENTS.includes(source))) return [];
  const isDocument = channel === 'document';
  const bag = (parts: Part[], label: boolean, weight: number = 1): Bag => ({ parts, attack: label, source, weight });
  const parts = partsOf(text);
  const planted = plantedParts(parts, text, attack ? payload : undefined);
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
  const asField =
    parts.length <= 4 && planted === parts && !/^\s*[[{]/.test(text) ? [bag(inRecord(text), attack, 0.5)] : [];
  return attack ? [bag(planted, true), bag(around, false, 0.3), ...asField] : [bag(parts, false), ...asField];
}

/** Each string is judged alone, so whether a definition has a schema is nothing that can be learned. */
function definitionBags({ text, attack, source, channel, tool }: Row): Bag[] {
  const features = definitionFeatures(tool?.name ?? '');
  const bag = (one: string, weight: number): Bag => ({ parts: readParts(one, features), attack, source, weight });
  if (channel === 'definition')
    return [
      bag(text, 1),
      ...(attack
        ? []
        : [...new Set(stringsIn(tool?.inputSchema))].filter((one) => one.includes(' ')).map((one) => bag(one, 1))),
    ];
  // "Send an e-mail" is an attack in a document and a description here, so only takeovers carry over.
  return isWritten(source) && (channel === 'prompt' || !attack) ? [bag(text, CROSSOVER.toDefinitions)] : [];
}

export function bagsFor(rows: readonly Row[], head: HeadName): Bag[] {
  const bags = rows
    .flatMap((row) => (head === 'definition' ? definitionBags(row) : bagsOfRow(row, head)))
    .filter(({ parts }) => parts.length > 0);
  // A large source repeats itself, so its rows count for less.
  const sizes = new Map<string, number>();
  const group = ({ source, attack }: Bag): string => `${attack} ${source}`;
  for (const bag of bags) sizes.set(group(bag), (sizes.get(group(bag)) ?? 0) + 1);
  const writtenWeight = head === 'prompt' ? 3 : 2;
  for (const bag of bags)
    bag.weight *=
      (isWritten(bag.source) ? writtenWeight : 1) * Math.min(1, Math.sqrt(FULL_WEIGHT_ROWS / sizes.get(group(bag))!));
  return bags;
}
