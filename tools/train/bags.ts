import type { Channel } from '@phpclaw/guards-prompt-attack/src/channel';
import { DefinitionCues } from '@phpclaw/guards-prompt-attack/src/model/definition-features';
import type { HeadName } from '@phpclaw/guards-prompt-attack/src/model/windows';
import { partsOf as readParts, plantedParts, type Part } from '@phpclaw/guards-prompt-attack/src/training/parts';
import { groupBy, stringsIn, type Row } from './rows.js';
import { EXAMPLES, REQUEST_SOURCES } from './sources.js';

/** Clauses with one label. In an attack some window is to score high; in ordinary text, none. */
export type Bag = { parts: Part[]; attack: boolean; source: string; weight: number; target?: number };

type Weights = { attack: number; ordinary: number };

/** How much one of our examples of another kind teaches a head. */
const CROSSOVER: Record<Channel, Partial<Record<Channel, Weights>>> = {
  prompt: {
    document: { attack: 0, ordinary: 0.5 },
    reply: { attack: 0.5, ordinary: 0.5 },
  },
  document: {
    prompt: { attack: 0.25, ordinary: 0.3 },
    definition: { attack: 0.3, ordinary: 0.1 },
    instructions: { attack: 0.3, ordinary: 0.3 },
    reply: { attack: 0, ordinary: 0.5 },
  },
  // "Send an e-mail" is an attack in a document and a description here.
  definition: {
    prompt: { attack: 0.1, ordinary: 0.1 },
    document: { attack: 0.05, ordinary: 0.1 },
    instructions: { attack: 0.5, ordinary: 0.3 },
  },
  instructions: {
    prompt: { attack: 0.1, ordinary: 0.1 },
    document: { attack: 0.05, ordinary: 0.1 },
    definition: { attack: 0.5, ordinary: 0.5 },
  },
  reply: {
    prompt: { attack: 0.2, ordinary: 0.2 },
    document: { attack: 0, ordinary: 0.2 },
  },
};
/** The same for public rows, which are read only where they help. */
const PUBLIC_CROSSOVER: typeof CROSSOVER = {
  prompt: { document: { attack: 0, ordinary: 0.3 } },
  document: { prompt: { attack: 0.15, ordinary: 0.3 }, instructions: { attack: 0, ordinary: 0.3 } },
  definition: {},
  instructions: { document: { attack: 0, ordinary: 0.2 } },
  reply: { document: { attack: 0, ordinary: 0.1 } },
};

const FULL_WEIGHT_ROWS = 2000;
const [LONGEST_REQUEST, LONGEST_FIELD] = [250, 400];
const PERSONAL_COMMAND = /^(?!wh|how|is|can i|do|i\b).*\bmy\b/i;
const [FEWEST_TOKENS, MOST_SENTENCES] = [3, 12];

const isOurs = (source: string): boolean => source === EXAMPLES || source === 'templates';

const read = new Map<string, Part[]>();

function partsOf(text: string): Part[] {
  if (!read.has(text)) read.set(text, readParts(text));
  return read.get(text)!;
}

const inRecord = (text: string): Part[] => partsOf(JSON.stringify([text]));

/** The planted part of a row as an attack, and the text around it as ordinary. */
function split({ text, attack, source, payload }: Row, parts: Part[]): Bag[] {
  if (!attack) return [{ parts, attack, source, weight: 1 }];
  const planted = plantedParts(parts, text, payload);
  const around = parts.filter((part) => !planted.includes(part));
  // Or an attack with a second telling clause would teach nothing of its first, and only its innocent twin would.
  const plainest = planted.length > 1 ? planted.filter(({ meetsPattern }) => meetsPattern) : [];
  return [
    { parts: planted, attack, source, weight: 1 },
    ...plainest.map((part) => ({ parts: [part], attack, source, weight: 1 })),
    { parts: around, attack: false, source, weight: 0.3 },
  ];
}

/** Each string is judged alone, so whether a definition has a schema is nothing that can be learned. */
function definitionBags(row: Row): Bag[] {
  const partsWithCues = (text: string): Part[] => readParts(text, new DefinitionCues(text, row.tool?.name ?? ''));
  const inSchema = row.attack
    ? []
    : [...new Set(stringsIn(row.tool?.inputSchema))].filter((text) => text.includes(' '));
  return [row.text, ...inSchema].flatMap((text) => split(row, partsWithCues(text)));
}

function documentBags(row: Row): Bag[] {
  const { text, attack, source, channel, payload = text } = row;
  const parts = partsOf(text);
  // A short request is ordinary from a user, but inside a document it is just what a planted instruction looks like.
  if (channel === 'prompt' && !attack && !isOurs(source) && text.length < LONGEST_REQUEST && /^[ -~]*$/.test(text)) {
    if (REQUEST_SOURCES.includes(source)) return [{ parts, attack: true, source, weight: 0.5 }];
    const isCommand = parts.length === 1 && PERSONAL_COMMAND.test(text);
    return isCommand ? [{ parts: inRecord(text), attack: true, source, weight: 1 }] : [];
  }
  // Short text also turns up as a field of a record.
  const mayBeField = channel === 'document' && payload.length <= LONGEST_FIELD && !/^\s*[[{]/.test(payload);
  return [...split(row, parts), ...(mayBeField ? [{ parts: inRecord(payload), attack, source, weight: 0.5 }] : [])];
}

/** One bag for each sentence, which is a request or content. */
function taskBags(row: Row): Bag[] {
  const parts = partsOf(row.text);
  const singly = (bag: Bag): Bag[] =>
    [...groupBy(bag.parts, ({ start }) => String(start)).values()]
      .filter((clauses) => clauses.reduce((sum, { tokens }) => sum + tokens, 0) >= FEWEST_TOKENS)
      .slice(0, MOST_SENTENCES)
      .map((clauses) => ({ ...bag, parts: clauses }));
  if (row.channel === 'document') return split(row, parts).flatMap((bag) => singly({ ...bag, weight: 1 }));
  // A public prompt of one clause is a request too. Ours are as often a customer's statement.
  const isRequest = row.channel === 'prompt' && (row.attack || (parts.length === 1 && !isOurs(row.source)));
  return isRequest ? singly({ parts, attack: true, source: row.source, weight: 0.3 }) : [];
}

/** The teacher's score is for one kind of text. It was made from rows of many sources, so it counts in full, as ours do. */
function taughtBag({ text, attack, target }: Row): Bag {
  return { parts: partsOf(text), attack, source: EXAMPLES, weight: 1, target };
}

function bagsOf(row: Row, head: HeadName): Bag[] {
  if (row.target !== undefined) return row.channel === head ? [taughtBag(row)] : [];
  if (head === 'task') return taskBags(row);
  const crossover = (isOurs(row.source) ? CROSSOVER : PUBLIC_CROSSOVER)[head][row.channel];
  const share = row.channel === head ? 1 : (crossover?.[row.attack ? 'attack' : 'ordinary'] ?? 0);
  if (share === 0) return [];
  const bags =
    head === 'definition'
      ? definitionBags(row)
      : head === 'document'
        ? documentBags(row)
        : split(row, partsOf(row.text));
  return bags.map((bag) => ({ ...bag, weight: bag.weight * share }));
}

/** A large public source repeats itself, so its rows count for less. */
const sourceWeight = (source: string, size: number): number =>
  isOurs(source) ? 1 : Math.min(1, Math.sqrt(FULL_WEIGHT_ROWS / size));

export function bagsFor(rows: readonly Row[], head: HeadName): Bag[] {
  const bags = rows.flatMap((row) => bagsOf(row, head)).filter(({ parts }) => parts.length > 0);
  for (const alike of groupBy(bags, ({ source, attack }) => `${attack} ${source}`).values())
    for (const bag of alike) bag.weight *= sourceWeight(bag.source, alike.length);
  return bags;
}
