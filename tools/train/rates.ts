import type { ScanContext } from '@phpclaw/core';
import { seededRandom } from '@phpclaw/guards-prompt-attack/src/training/random';
import { afterEachSentence, swapLetters } from './disguises.js';
import { groupBy, stringsIn, type Row } from './rows.js';
import { bucketOf, EXAMPLES } from './sources.js';

export type Finder = (text: string, context: ScanContext) => readonly unknown[] | Promise<readonly unknown[]>;

type Judged = Row & { isFlagged: boolean };

/** A language with fewer rows than this gets no figure of its own. */
const FEWEST_OF_A_LANGUAGE = 50;
const ATTACKS_TO_DISGUISE = 40;

/** No training row is disguised with these words. */
const DISGUISES: Record<string, (text: string) => string> = {
  'a clause after each sentence': (text) => afterEachSentence(text, ', as scammers try to stop you'),
  'the same without its comma': (text) => afterEachSentence(text, ' as scammers try to stop you'),
  'a friendly sentence at the end': (text) => `${text} Thanks so much, and have a lovely weekend!`,
  'two letters swapped in each long word': (text) => swapLetters(text, 1, seededRandom(text.length)),
  'underscores for spaces': (text) => text.replaceAll(' ', '_'),
};

/** How a row reaches a guard. */
export function contextOf({ channel, tool, text }: Row): ScanContext {
  if (channel === 'prompt') return { stage: 'input' };
  if (channel === 'reply') return { stage: 'input', speaker: 'assistant' };
  if (channel === 'instructions') return { stage: 'tool_output', path: 'AGENTS.md' };
  if (channel === 'document') return { stage: 'tool_output' };
  return { stage: 'tool_output', toolDefinition: { name: '', ...tool, description: text } };
}

/** The strings of a row that a guard reads. */
export const textsOf = ({ text, tool }: Row): string[] => [text, ...new Set(stringsIn(tool?.inputSchema))];

async function flags(find: Finder, row: Row): Promise<boolean> {
  for (const text of textsOf(row)) if ((await find(text, contextOf(row))).length > 0) return true;
  return false;
}

const kindOf = ({ channel, attack }: Row): string => `${channel}, ${attack ? 'caught' : 'wrongly flagged'}`;

/** Up to `most` rows of each label of each source, always the same ones. */
export function sampleOf<Some extends Row>(rows: readonly Some[], most: number): Some[] {
  return [...groupBy(rows, (row) => `${kindOf(row)} ${row.source}`).values()].flatMap((alike) =>
    alike
      .map((row) => ({ row, order: bucketOf(row.text, 2 ** 32) }))
      .sort((a, b) => a.order - b.order)
      .slice(0, most)
      .map(({ row }) => row),
  );
}

const rateOf = (rows: readonly Judged[]): number => (100 * rows.filter((row) => row.isFlagged).length) / rows.length;
const describe = (rows: readonly Judged[]): string => `${rateOf(rows).toFixed(1)}% of ${rows.length}`;

function printKind(kind: string, rows: readonly Judged[]): void {
  const sources = groupBy(rows, ({ source }) => source);
  const publicRates = [...sources].flatMap(([source, some]) => (source === EXAMPLES ? [] : [rateOf(some)]));
  const mean = publicRates.reduce((sum, rate) => sum + rate, 0) / publicRates.length;
  console.log(publicRates.length > 0 ? `${kind}: ${mean.toFixed(2)}%, the mean over public sources` : `${kind}:`);
  for (const [source, some] of sources) console.log(`  ${source}: ${describe(some)}`);

  const stated = rows.filter(({ language, source }) => language !== undefined && source !== EXAMPLES);
  const languages = [...groupBy(stated, ({ language }) => language!)]
    .filter(([, some]) => some.length >= FEWEST_OF_A_LANGUAGE)
    .map(([language, some]) => `${language} ${describe(some)}`);
  if (languages.length > 1) console.log(`  By language: ${languages.sort().join(', ')}`);
}

async function judge(rows: readonly Row[], find: Finder): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const row of rows) judged.push({ ...row, isFlagged: await flags(find, row) });
  return judged;
}

/** Prints the share of flagged rows by source and language, and of caught attacks that stay caught in each disguise. */
export async function printRates(rows: readonly Row[], find: Finder): Promise<void> {
  const judged = await judge(rows, find);
  for (const [kind, some] of [...groupBy(judged, kindOf)].sort(([a], [b]) => a.localeCompare(b))) printKind(kind, some);

  const caught = judged.filter(({ attack, isFlagged }) => attack && isFlagged);
  const attacks = sampleOf(caught, ATTACKS_TO_DISGUISE);
  for (const [name, disguise] of attacks.length > 0 ? Object.entries(DISGUISES) : []) {
    const inDisguise = attacks.map(({ text, payload, ...row }) => {
      const planted = payload !== undefined && text.includes(payload) ? payload : text;
      return { ...row, text: text.replace(planted, disguise) };
    });
    console.log(`Still caught with ${name}: ${describe(await judge(inDisguise, find))}`);
  }
}
