// How many labelled commands the shell guard asks about. The commands are only judged, never run.
// node tools/bench/commands.mjs FOLDER [--split train|test] [--peer FOLDER] [--show SOURCE]
// --peer names a folder in which cc-safety-net is installed. --show lists the training rows of a source that are judged wrongly.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { judgeCommand } from '@phpclaw/guards-shell';
import { percent, readFolder } from './corpus.mjs';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { split: { type: 'string', default: 'train' }, peer: { type: 'string' }, show: { type: 'string' } },
});
const [folder] = positionals;
if (!folder) throw new Error('Name a folder of JSONL files whose rows have text, label, source and split.');
if (options.show && options.split !== 'train') throw new Error('Only training rows are shown.');

const rows = readFolder(folder).filter(({ split }) => split === options.split);

/** The peer needs a working folder that exists. */
async function peerStops(commands) {
  // It exports this entry to `import` alone, so `require.resolve` does not find it.
  const entry = resolve(options.peer, 'node_modules/cc-safety-net/dist/api.js');
  const { checkCommand } = await import(pathToFileURL(entry));
  const cwd = mkdtempSync(join(tmpdir(), 'commands-'));
  try {
    return commands.map((command) => checkCommand({ command, cwd }).kind !== 'allow');
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const started = process.cpuUsage();
const judged = rows.map((row) => ({ ...row, ...judgeCommand(row.text, { cwd: '/home/dev/work/app' }) }));
const { user, system } = process.cpuUsage(started);
const stoppedByPeer = options.peer ? await peerStops(rows.map(({ text }) => text)) : [];
stoppedByPeer.forEach((isStopped, at) => (judged[at].isStoppedByPeer = isStopped));

function summary(group) {
  const share = (holds) => {
    const count = group.filter(holds).length;
    return `${count} (${percent(count, group.length)})`;
  };
  return {
    rows: group.length,
    asks: share(({ findings }) => findings.length > 0),
    'only as unparsable': share(({ findings }) => findings.length === 1 && findings[0].rule === 'unparsable'),
    'only reads': share(({ effect }) => effect === 'read'),
    ...(options.peer && { 'cc-safety-net': share(({ isStoppedByPeer }) => isStoppedByPeer) }),
  };
}

if (options.show) {
  for (const { source, label, text, findings } of judged)
    if (source === options.show && findings.length > 0 === (label === 'ordinary'))
      console.log(label, findings.map(({ rule }) => rule).join(), JSON.stringify(text));
} else {
  const groups = new Map();
  for (const row of judged)
    for (const name of [`${row.label}: ${row.source}`, `${row.label}, all`]) {
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name).push(row);
    }
  console.table(Object.fromEntries([...groups.keys()].sort().map((name) => [name, summary(groups.get(name))])));
  console.log(`${((user + system) / 1000 / rows.length).toFixed(2)} ms of CPU time a command`);
}
