// Runs publint and "Are the types wrong?" on each package as it would be published.
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { readFileSync } from 'node:fs';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { withTarballs } from './pack.mjs';
import { packages } from './workspace.mjs';

async function faultsOf(file) {
  const tarball = new Uint8Array(readFileSync(file));
  const { messages, pkg } = await publint({ pack: { tarball: tarball.buffer }, level: 'warning' });
  const { types, problems = [] } = await checkPackage(createPackageFromTarballData(tarball));
  return [
    ...messages.map((message) => formatMessage(message, pkg)),
    ...problems.map(({ kind }) => kind),
    ...(types ? [] : ['no types']),
  ];
}

await withTarballs([...packages.keys()], async (tarballs) => {
  for (const { name, tarball } of tarballs) {
    for (const fault of await faultsOf(tarball)) {
      console.error(`${name}: ${fault}`);
      process.exitCode = 1;
    }
  }
});
console.log(`Checked ${packages.size} packages with publint and attw.`);
