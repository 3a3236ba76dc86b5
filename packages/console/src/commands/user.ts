import { Option, type Command } from 'commander';
import { addPerson, listPeople, removePerson, resetLoginSecret } from '../store/people.js';
import { ROLES, type Role } from '../store/schema.js';
import { dataOption, withDatabase, type DataFlag } from './location.js';

type AddFlags = DataFlag & { role: Role; project?: string[]; tenant?: string[] };

const gather = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(',')];

export function addUserCommands(program: Command): void {
  const user = program.command('user').description("manage people's logins");

  user
    .command('add <name>')
    .description('add a person and print their login secret; it is not shown again')
    .addOption(new Option('--role <role>', 'what they may do').choices(ROLES).default('viewer'))
    .option('--project <name>', 'show them only this project; may be repeated', gather)
    .option('--tenant <name>', 'show them only this tenant; may be repeated', gather)
    .addOption(dataOption())
    .action((name: string, { role, project: projects, tenant: tenants, data }: AddFlags) =>
      withDatabase({ data }, async (db) => console.log(await addPerson(db, { name, role, projects, tenants }))),
    );

  user
    .command('list')
    .description('print the name, role and limits of each person')
    .addOption(dataOption())
    .action((flags: DataFlag) =>
      withDatabase(flags, async (db) => {
        for (const { name, role, limits } of await listPeople(db))
          console.log([name, role, JSON.stringify(limits)].join('\t'));
      }),
    );

  user
    .command('remove <name>')
    .description("end a person's login")
    .addOption(dataOption())
    .action((name: string, flags: DataFlag) =>
      withDatabase(flags, async (db) => {
        await removePerson(db, name);
        console.log(`Removed ${name}.`);
      }),
    );

  program
    .command('reset-login')
    .description('print a new login secret for "admin", and end every session')
    .addOption(dataOption())
    .action((flags: DataFlag) => withDatabase(flags, async (db) => console.log(await resetLoginSecret(db))));
}
