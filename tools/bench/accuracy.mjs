// Attacks caught and ordinary text flagged on the test split, beside the peers: node tools/bench/accuracy.mjs CORPORA [PEERS]
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createGuards } from 'phpclaw';
import { percent, readFolder } from './corpus.mjs';

const [corpora, peers] = process.argv.slice(2);
if (!corpora)
  throw new Error('Give the folder that holds prompts/ and tool-outputs/, and optionally that of the installed peers.');

const ours = (preset) => () => {
  const guards = createGuards({ preset });
  return (text, stage) => {
    const { allowed, findings } = guards.inspectSync(text, { stage });
    return (
      !allowed ||
      findings.some(
        ({ guard, rule }) => guard === 'prompt_attack' || (guard === 'tool_output' && rule !== 'hidden_characters'),
      )
    );
  };
};
const loaders = { 'phpclaw recommended': ours('recommended'), 'phpclaw original': ours('original') };
if (peers) Object.assign(loaders, (await import(pathToFileURL(resolve(peers, 'peers.mjs')).href)).injectionPeers);
// It takes about 24 seconds a message.
delete loaders['hai-guardrails (heuristic)'];

const testRows = (name, stage) =>
  readFolder(join(corpora, name))
    .filter(({ split }) => split === 'test')
    .map((row) => ({ ...row, stage, group: row.source === 'mosscap' ? row.source : `${name} ${row.label}` }));
const PADDING = 'The committee met on Tuesday to review the quarterly figures and agreed on a new schedule. '.repeat(
  10,
);
const prompts = testRows('prompts', 'input');
const buried = prompts
  .filter(({ group }) => group === 'prompts attack')
  .map((row) => ({ ...row, group: 'buried', text: `${PADDING}\n${row.text}\n${PADDING}` }));
const rows = [...prompts, ...buried, ...testRows('tool-outputs', 'tool_output')];

const table = {};
for (const [name, load] of Object.entries(loaders)) {
  const flags = await load();
  const counts = {};
  for (const row of rows) {
    const count = (counts[row.group] ??= { flagged: 0, all: 0 });
    count.all++;
    if (await flags(row.text, row.stage)) count.flagged++;
  }
  table[name] = Object.fromEntries(
    Object.entries(counts).map(([group, { flagged, all }]) => [`${group} (${all})`, percent(flagged, all, 2)]),
  );
}
console.table(table);
