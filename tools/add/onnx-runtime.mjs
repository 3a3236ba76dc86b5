// On Linux, ONNX Runtime's install script downloads GPU libraries, which the neural guards do not use.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { run } from '../run.mjs';

const RUNTIME = 'onnxruntime-node';

const readIfThere = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** Where the script still runs, it reads this setting and ends. */
function tellTheScript(root) {
  const file = join(root, '.npmrc');
  const settings = readIfThere(file);
  if (!/^\s*onnxruntime-node-install\s*=/m.test(settings))
    appendFileSync(file, `${/[^\n]$/.test(settings) ? '\n' : ''}onnxruntime-node-install=skip\n`);
  return file;
}

function denyInNpm(root) {
  const file = join(root, 'package.json');
  if (!readIfThere(file).includes(`"${RUNTIME}"`))
    run(root, 'npm', ['pkg', 'set', '--json', `allowScripts.${RUNTIME}=false`]);
}

/** pnpm runs no such script unasked since version 10, but complains of one that nobody has decided about. */
async function denyInPnpm(root) {
  const file = join(root, 'pnpm-workspace.yaml');
  const { parseDocument } = await import('yaml');
  const settings = parseDocument(readIfThere(file));
  if (!settings.hasIn(['allowBuilds', RUNTIME])) {
    settings.setIn(['allowBuilds', RUNTIME], false);
    writeFileSync(file, String(settings));
  }
  return file;
}

/** Writes the choice into the application's own settings, so that it holds for every install. Gives the files. */
export async function skipGpuDownload({ folder, root, manager }) {
  if (manager === 'npm') denyInNpm(root);
  const isPnpm10 = manager === 'pnpm' && parseInt(run(root, 'pnpm', ['--version'], { capture: true })) >= 10;
  return [relative(folder, isPnpm10 ? await denyInPnpm(root) : tellTheScript(root))];
}
