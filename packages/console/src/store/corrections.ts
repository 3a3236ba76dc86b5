import { CloudWire, type Correction } from '@phpclaw/cloud';
import { ConfigError } from 'phpclaw';
import { judgedText } from './decisions.js';
import { ATTACK_GUARDS, judgesPassages } from './guard-kinds.js';
import type { Person } from './people.js';
import type { CorrectionRow, Database, DecisionRow } from './schema.js';
import { within, type Limits } from './scope.js';
import { hashOf } from './secrets.js';

/** Together they keep a project's list under the 1 MB that a client reads. */
const [MAX_PASSAGE_CHARS, MAX_ACTIVE] = [1000, 250];
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

export const isCorrectable = ({ guard, outcome }: DecisionRow): boolean =>
  judgesPassages(guard) && guard !== 'unknown' && outcome !== 'asked' && outcome !== 'would_ask';

/** The whole sentences that were flagged. A few words alone would also be passed over inside an attack. */
export function flaggedPassage(decision: DecisionRow): string {
  const text = judgedText(decision) ?? '';
  const spans = (JSON.parse(decision.spans) as [number, number][]).filter(
    ([start, end]) => start < text.length && end > start,
  );
  const flagged = [...SENTENCES.segment(text)].filter(({ index, segment }) =>
    spans.some(([start, end]) => start < index + segment.trimEnd().length && index < end),
  );
  const [first, last] = [flagged[0], flagged.at(-1)];
  return (decision.text && first && last ? text.slice(first.index, last.index + last.segment.length) : text).trim();
}

function checkPassage(passage: string, decision: DecisionRow): void {
  const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');
  if (!/\p{L}.*\p{L}/su.test(passage)) throw new ConfigError('A passage needs words.');
  if (passage.length > MAX_PASSAGE_CHARS)
    throw new ConfigError(`A passage has ${MAX_PASSAGE_CHARS} characters at most.`);
  if (!plain(judgedText(decision) ?? passage).includes(plain(passage)))
    throw new ConfigError('The passage must be a part of the text that was flagged.');
}

/** Allowing the same passage twice makes one correction. */
export async function addCorrection(
  db: Database,
  person: Person,
  decision: DecisionRow,
  passage: string,
  tenant: string | null,
): Promise<void> {
  checkPassage(passage, decision);
  const { project } = decision;
  const guard = ATTACK_GUARDS.includes(decision.guard) ? CloudWire.attackGuards : decision.guard;
  const same = await db
    .selectFrom('corrections')
    .select('withdrawn')
    .where((is) => is.and({ project, tenant, guard, passage }))
    .execute();
  if (same.some(({ withdrawn }) => withdrawn === null)) return;
  if ((await activeCorrections(db, project)).length >= MAX_ACTIVE)
    throw new ConfigError(
      `A project has ${MAX_ACTIVE} corrections at most. Withdraw some, and train the guard on the marks instead.`,
    );
  const id = hashOf(JSON.stringify([project, tenant, guard, passage, same.length])).slice(0, 24);
  await db
    .insertInto('corrections')
    .values({ id, project, tenant, guard, passage, decision_id: decision.id, made_by: person.name, made: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function withdrawCorrection(db: Database, { name, limits }: Person, id: string): Promise<boolean> {
  const found = await db
    .selectFrom('corrections')
    .select('id')
    .where('id', '=', id)
    .where(within({ limits }))
    .executeTakeFirst();
  if (found)
    await db
      .updateTable('corrections')
      .set({ withdrawn: Date.now(), withdrawn_by: name })
      .where('id', '=', id)
      .where('withdrawn', 'is', null)
      .execute();
  return found !== undefined;
}

export const listCorrections = (db: Database, limits: Limits): Promise<CorrectionRow[]> =>
  db.selectFrom('corrections').selectAll().where(within({ limits })).orderBy('made', 'desc').execute();

export const activeCorrections = (db: Database, project: string): Promise<Correction[]> =>
  db
    .selectFrom('corrections')
    .select(['guard', 'tenant', 'passage'])
    .where('project', '=', project)
    .where('withdrawn', 'is', null)
    .orderBy('made')
    .execute();
