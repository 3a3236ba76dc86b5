import type { Command } from 'commander';
import { ConfigError } from 'phpclaw';
import { createKey, listKeys, listProjects, revokeKey } from '../store/keys.js';
import { dataOption, withDatabase, type DataFlag } from './location.js';

export function addKeyCommands(program: Command): void {
  const key = program.command('key').description('manage the keys that applications send with');

  key
    .command('create <name>')
    .description('make a key and print it; it is not shown again')
    .option('--project <name>', "the key's project (default: its name)")
    .addOption(dataOption())
    .action((name: string, flags: DataFlag & { project?: string }) =>
      withDatabase({ ...flags, creates: true }, async (db) => console.log(await createKey(db, name, flags.project))),
    );

  key
    .command('list')
    .description('print the id, name, project, date and state of each key')
    .addOption(dataOption())
    .action((flags: DataFlag) =>
      withDatabase(flags, async (db) => {
        for (const { id, name, project, created, revoked } of await listKeys(db))
          console.log([id, name, project, new Date(created).toISOString(), revoked ? 'revoked' : 'active'].join('\t'));
      }),
    );

  key
    .command('revoke <id-or-name>')
    .description('refuse a key from now on')
    .addOption(dataOption())
    .action((which: string, flags: DataFlag) =>
      withDatabase(flags, async (db) => console.log(`Revoked ${await revokeKey(db, which)}.`)),
    );

  key
    .command('signing-secret <project>')
    .description("print the secret that signs a project's scan replies and corrections")
    .addOption(dataOption())
    .action((wanted: string, flags: DataFlag) =>
      withDatabase(flags, async (db) => {
        const project = (await listProjects(db)).find(({ name }) => name === wanted);
        if (!project) throw new ConfigError('There is no such project. Run "phpclaw-console key list" to see them.');
        console.log(project.signing_secret);
      }),
    );
}
