// The texts of a period that can be judged again, and whether each was flagged as an attack.
import { STAGES, type Stage } from 'phpclaw';
import { inChunks } from './chunks.js';
import { decisionsIn, judgedText } from './decisions.js';
import { ATTACK_GUARDS } from './guard-kinds.js';
import { runKey } from './run-sums.js';
import { eventsOf, fieldsIn, findRuns } from './runs.js';
import type { Database, DecisionRow } from './schema.js';
import type { Scope } from './scope.js';
import { wordsOf } from './values.js';

/** By event: the stage of its text, and the field that holds it. */
const TEXTS = new Map<string, [Stage, string]>([
  ['agent.before', ['input', 'message']],
  ['tool.after', ['tool_output', 'tool_result']],
]);

export type StoredText = {
  text: string;
  stage: Stage;
  time: number;
  project: string;
  tenant: string | null;
  caller: string | null;
  run_id: string | null;
  decision?: DecisionRow;
};

async function passedTexts(db: Database, scope: Scope, limit: number): Promise<StoredText[]> {
  const runs = await findRuns(db, scope, limit);
  const byKey = new Map(runs.map((run) => [runKey(run), run]));
  const events = (await inChunks(runs, (chunk) => eventsOf(db, chunk))).filter(({ name }) => TEXTS.has(name));
  const ids = events
    .sort((a, b) => b.time - a.time)
    .slice(0, limit)
    .map(({ id }) => id);
  const rows = await inChunks(ids, (chunk) => db.selectFrom('events').selectAll().where('id', 'in', chunk).execute());
  return rows.flatMap((row) => {
    const [{ name, time, project, run_id, body }, run] = [row, byKey.get(runKey(row))!];
    const [stage, field] = TEXTS.get(name)!;
    const text = wordsOf(fieldsIn(run, body)?.[field]);
    return text ? [{ text, stage, time, project, tenant: run.tenant, caller: run.caller, run_id }] : [];
  });
}

/** The newest `limit` texts. `withoutText` counts the attacks among them that cannot be judged again. */
export async function readStoredTexts(
  db: Database,
  scope: Scope,
  limit: number,
): Promise<{ texts: StoredText[]; withoutText: number; isCut: boolean }> {
  const decisions = await decisionsIn(db, scope)
    .where('guard', 'in', ATTACK_GUARDS)
    .selectAll()
    .orderBy('time', 'desc')
    .orderBy('id')
    .limit(limit + 1)
    .execute();
  const keyOf = (one: StoredText): string => `${one.run_id ? runKey(one) : one.decision?.id}\0${one.text}`;
  const texts = new Map<string, StoredText>();
  const flagged = decisions.flatMap((decision) => {
    const [text, stage] = [judgedText(decision), STAGES.find((name) => name === decision.stage) ?? 'input'];
    return text ? [{ ...decision, text, stage, decision }] : [];
  });
  // In monitor mode a flagged text also passes, and its event may have other stars and placeholders than its decision.
  const monitored = new Set(
    decisions.filter(({ outcome }) => outcome.startsWith('would_')).map((one) => `${runKey(one)}\0${one.stage}`),
  );
  const passed = (await passedTexts(db, scope, limit + 1)).filter(
    (one) => !monitored.has(`${runKey(one)}\0${one.stage}`),
  );
  for (const one of [...flagged, ...passed]) if (!texts.has(keyOf(one))) texts.set(keyOf(one), one);
  return {
    texts: [...texts.values()].sort((a, b) => b.time - a.time).slice(0, limit),
    withoutText: decisions.length - flagged.length,
    isCut: texts.size > limit || decisions.length > limit,
  };
}
