import { GuardCatalogue } from '@phpclaw/core';
import type { Command } from 'commander';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { version } from '../../package.json';
import { guardTemplate, type Names } from './guard-template.js';

const PACKAGE_NAME = /^(?:@[a-z\d][\w.-]{0,99}\/)?([a-z][a-z\d_-]{0,99})$/;

function namesFor(packageName: string): Names & { folder: string } {
  const folder = PACKAGE_NAME.exec(packageName)?.[1];
  const words = folder?.split(/[-_]/).filter((word) => !['', 'phpclaw', 'guard', 'guards'].includes(word)) ?? [];
  if (!folder || !/^[a-z]/.test(words[0] ?? '')) {
    throw new Error(
      'NAME must be an npm package name in lower case that says what the guard does, such as phpclaw-guard-profanity.',
    );
  }
  const key = words.join('_');
  const className = `${words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join('')}Guard`;
  if (GuardCatalogue.keys().includes(key) || packageName.startsWith('@phpclaw/') || className === 'MatchingGuard') {
    throw new Error(`The key "${key}" or its scope is reserved. Choose another name.`);
  }
  return { packageName, folder, key, className };
}

function createGuard(packageName: string): void {
  const { folder, ...names } = namesFor(packageName);
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Error(`The folder ${folder} is not empty. Choose another name, or remove it.`);
  for (const [path, content] of Object.entries(guardTemplate(names, version))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  console.log(`Wrote ${folder}, with ${names.className} under the key "${names.key}". Next:

  cd ${folder}
  npm install --no-save PATH/TO/tarballs/phpclaw-{normalize,core,testing}-*.tgz
  npm test

The tarballs come from "npm run tarballs" in a clone of phpClaw. From a registry that has it, "npm install" is enough.`);
}

export function addCreateGuardCommand(program: Command): void {
  program
    .command('create-guard')
    .description('write a new guard package')
    .argument('<name>', 'its npm package name')
    .action(createGuard);
}
