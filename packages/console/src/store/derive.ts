// Writes the decisions and runs that stored events make up.
import { inChunks } from './chunks.js';
import type { Incoming } from './read-event.js';
import { addToRun, runKey, writeRuns, type Runs } from './run-sums.js';
import { OUTCOME_LABELS, type Database, type DecisionRow, type RunRow } from './schema.js';
import { searchable } from './search.js';

export type Stored = { id: number; event: Incoming };

/** Every word of its card. */
function searchOf(decision: DecisionRow): string {
  const { outcome, guard, rule, score, stage, tool, answer, project, tenant, caller, run_id, reason, text, message } =
    decision;
  const facts = [OUTCOME_LABELS[outcome], guard, rule, score?.toFixed(2), stage, tool, answer];
  return searchable([...facts, project, tenant, caller, run_id, reason, text, message]);
}

// A blocked message starts no turn, so any message in its run is another one.
const awaitsMessage = ({ text, message, stage, outcome }: DecisionRow): boolean =>
  !text && !message && stage === 'input' && outcome !== 'blocked';
const awaitsAnswer = ({ outcome, answer }: DecisionRow): boolean => outcome === 'asked' && !answer;
const isOpen = (decision: DecisionRow): boolean => awaitsMessage(decision) || awaitsAnswer(decision);

/** The stored decisions that one of these events may complete. */
async function storedOpen(db: Database, events: Incoming[], runs: Runs): Promise<DecisionRow[]> {
  const completing = events.filter(
    ({ row, message, isLateAnswer }) => (message || isLateAnswer) && runs.get(runKey(row))?.stored?.decisions,
  );
  const found = await inChunks([...new Set(completing.map(({ row }) => row.run_id))], (chunk) =>
    db
      .selectFrom('decisions')
      .selectAll()
      .where('id', 'in', db.selectFrom('events').select('id').where('run_id', 'in', chunk))
      .orderBy('id')
      .execute(),
  );
  return found.filter(isOpen);
}

/** Gives a turn's message to the decisions that came just before it, or a late answer to its question. */
function complete(open: Set<DecisionRow>, { message, decision, isLateAnswer }: Incoming): DecisionRow[] {
  if (message) return [...open].filter(awaitsMessage).map((one) => Object.assign(one, { message }));
  if (!isLateAnswer) return [];
  const { tool, rule, answer } = decision!;
  const question = [...open].find((one) => awaitsAnswer(one) && one.tool === tool && one.rule === rule);
  return question ? [Object.assign(question, { answer })] : [];
}

/** One text, or one history, is one block, however many guards would object to it. */
function foldWouldBlock(run: RunRow, { row }: Incoming, decision: DecisionRow | undefined): void {
  if (decision?.outcome === 'would_block') {
    const place = `${decision.stage} ${decision.tool}`;
    if (run.open_block === place) decision.outcome = 'would_also_block';
    run.open_block = place;
  } else if (!row.name.startsWith('guard.')) run.open_block = null;
}

export async function derive(db: Database, stored: Stored[], runs: Runs): Promise<void> {
  const earlier = await storedOpen(
    db,
    stored.map(({ event }) => event),
    runs,
  );
  const open = new Map([...runs.keys()].map((key) => [key, new Set<DecisionRow>()]));
  for (const decision of earlier) open.get(runKey(decision))?.add(decision);

  const fresh: DecisionRow[] = [];
  const changed = new Set<DecisionRow>();
  for (const { id, event } of stored) {
    const [run, openInRun] = [runs.get(runKey(event.row))?.sum, open.get(runKey(event.row)) ?? new Set<DecisionRow>()];
    const completed = complete(openInRun, event);
    for (const one of completed) changed.add(one);
    for (const one of completed.filter((one) => !isOpen(one))) openInRun.delete(one);
    const decision =
      event.decision && completed.length === 0
        ? { ...event.decision, id, run_id: event.row.run_id, search: '' }
        : undefined;
    if (decision) fresh.push(decision);
    if (decision && isOpen(decision)) openInRun.add(decision);
    if (!run) continue;
    if (decision) [decision.tenant, decision.caller] = [decision.tenant ?? run.tenant, decision.caller ?? run.caller];
    foldWouldBlock(run, event, decision);
    addToRun(runs.get(runKey(event.row))!, event, decision);
  }

  for (const decision of fresh) decision.search = searchOf(decision);
  await inChunks(fresh, (chunk) => db.insertInto('decisions').values(chunk).execute());
  for (const decision of earlier.filter((one) => changed.has(one))) {
    const { id, message, answer } = decision;
    await db
      .updateTable('decisions')
      .set({ message, answer, search: searchOf(decision) })
      .where('id', '=', id)
      .execute();
  }
  await writeRuns(db, runs);
}
