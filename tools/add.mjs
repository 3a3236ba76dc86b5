// Installs packages of this clone into the application in the working directory. See docs/installing.md.
import { join } from 'node:path';
import { findApplication, install } from './add/application.mjs';
import { skipGpuDownload } from './add/onnx-runtime.mjs';
import { vendor, VENDOR, warnIfIgnored } from './add/vendor.mjs';
import { withTarballs } from './pack.mjs';
import { CommandError, run, runScript } from './run.mjs';
import { packages, readManifest, ROOT, withDependencies } from './workspace.mjs';

const SHORT_NAMES = [...packages.keys()].map((name) => name.replace(/^@phpclaw\/(guards-)?/, '')).sort();
const USAGE = `Name what to install into the application in this folder, out of: ${SHORT_NAMES.join(', ')}.`;

function packageNamed(name) {
  const found = [name, `@phpclaw/${name}`, `@phpclaw/guards-${name}`].find((full) => packages.has(full));
  if (!found) throw new CommandError(`There is no package ${JSON.stringify(name)}. ${USAGE}`);
  return found;
}

function build(names) {
  const filters = ['.', ...names].flatMap((project) => ['--filter', project]);
  const flags = ['--frozen-lockfile', '--ignore-scripts', '--prod=false', '--loglevel=error'];
  run(ROOT, 'npx', ['--yes', readManifest(ROOT).packageManager, 'install', ...flags, ...filters]);
  run(ROOT, process.execPath, [join(ROOT, 'tools/build.mjs'), ...names]);
}

/**
 * The application lists every package of ours that it needs, and they take each other from there, as optional peers.
 * So no package manager needs overrides, and none ever asks a registry for a name of ours.
 */
function withOursAsPeers(manifest) {
  const dependencies = Object.entries(manifest.dependencies ?? {});
  const ours = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter((name) =>
    packages.has(name),
  );
  const eachOfOurs = (value) => Object.fromEntries(ours.map((name) => [name, value]));
  return {
    ...manifest,
    dependencies: Object.fromEntries(dependencies.filter(([name]) => !packages.has(name))),
    peerDependencies: { ...manifest.peerDependencies, ...eachOfOurs('*') },
    peerDependenciesMeta: { ...manifest.peerDependenciesMeta, ...eachOfOurs({ optional: true }) },
  };
}

await runScript(async (args) => {
  if (args.some((arg) => ['--help', '-h'].includes(arg))) return console.log(USAGE);
  const named = args.map(packageNamed);
  const application = findApplication(process.cwd());
  // What is there already is renewed too, since packages of different commits may not work together.
  const wanted = [...named, ...application.dependencies.filter((name) => packages.has(name))];
  const names = withDependencies(wanted.length > 0 ? wanted : ['phpclaw']);

  console.log(`Building ${names.join(', ')}`);
  build(withDependencies(names, { optionalPeers: true }));

  const settings = names.includes('@phpclaw/guards-neural') ? await skipGpuDownload(application) : [];
  const vendored = await withTarballs(
    names,
    (tarballs) => vendor(application.folder, tarballs, (specifiers) => install(application, specifiers)),
    withOursAsPeers,
  );

  console.log(`\nInstalled. Commit ${[VENDOR, ...settings].join(', ')}, package.json and the lockfile.`);
  warnIfIgnored(application.folder, [...vendored, ...settings]);
});
