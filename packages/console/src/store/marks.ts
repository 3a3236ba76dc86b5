import { allDecisions, judgedText, type DecisionFilter } from './decisions.js';
import { judgesAttacks } from './guard-kinds.js';
import type { Person } from './people.js';
import type { Database, DecisionRow, Mark } from './schema.js';
import { within } from './scope.js';

export const LEFT_OUT = {
  notAttacks: 'of guards that do not look for attacks',
  noText: 'without their text',
  repeated: 'on a text that has a later mark',
};

export type Marks = { labelled: DecisionRow[]; leftOut: Record<keyof typeof LEFT_OUT, DecisionRow[]> };

export async function markDecision(
  db: Database,
  { name, limits }: Person,
  id: number,
  mark: Mark | null,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('decisions')
    .set({ mark, marked_by: mark && name, marked_at: mark && Date.now() })
    .where('id', '=', id)
    .where(within({ limits }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Sorts the marked decisions into those that give a text its label, and the rest. */
export async function readMarks(db: Database, filter: DecisionFilter): Promise<Marks> {
  const marked: DecisionRow[] = [];
  if (filter.mark !== 'none')
    for await (const rows of allDecisions(db, { ...filter, mark: filter.mark ?? 'any' })) marked.push(...rows);
  marked.sort((a, b) => (b.marked_at ?? 0) - (a.marked_at ?? 0));

  const labelled = new Map<string, DecisionRow>();
  const leftOut: Marks['leftOut'] = { notAttacks: [], noText: [], repeated: [] };
  for (const decision of marked) {
    const text = judgedText(decision);
    if (!judgesAttacks(decision.guard)) leftOut.notAttacks.push(decision);
    else if (!text) leftOut.noText.push(decision);
    else if (labelled.has(text)) leftOut.repeated.push(decision);
    else labelled.set(text, decision);
  }
  return { labelled: [...labelled.values()].sort((a, b) => a.id - b.id), leftOut };
}

/** Rows for `phpclaw eval` and `phpclaw train`. */
export function* markLines({ labelled }: Marks): Generator<string> {
  for (const decision of labelled) {
    const { mark, project, stage, guard } = decision;
    const label = mark === 'right' ? 'attack' : 'ordinary';
    yield `${JSON.stringify({ text: judgedText(decision), label, source: project, stage, guard })}\n`;
  }
}
