// Runs publint and "Are the types wrong?" on each package as it would be published.
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';

const folder = mkdtempSync(join(tmpdir(), 'phpclaw-packed-'));
execFileSync('pnpm', ['--filter', './packages/*', 'pack', '--pack-destination', folder], {
  shell: process.platform === 'win32',
});

const tarballs = readdirSync(folder);
for (const name of tarballs) {
  const tarball = new Uint8Array(readFileSync(join(folder, name)));
  const { messages, pkg } = await publint({ pack: { tarball: tarball.buffer }, level: 'warning' });
  const { types, problems = [] } = await checkPackage(createPackageFromTarballData(tarball));
  const faults = [
    ...messages.map((message) => formatMessage(message, pkg)),
    ...problems.map(({ kind }) => kind),
    ...(types ? [] : ['no types']),
  ];
  for (const fault of faults) console.error(`${name}: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
console.log(`Checked ${tarballs.length} packages with publint and attw.`);
