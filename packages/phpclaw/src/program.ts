import { refuseRepeatedOptions } from '@phpclaw/core/node';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../package.json';
import './catalogue.js';
import { addAuditCommand } from './commands/audit.js';
import { addCreateGuardCommand } from './commands/create-guard.js';
import { addDiscoverCommand } from './commands/discover.js';
import { addEvalCommand } from './commands/eval.js';
import { hook } from './commands/hook.js';
import { addListCommand } from './commands/list.js';
import { addProtectCommand } from './commands/protect.js';
import { addScanCommand } from './commands/scan.js';
import { addTrainCommand } from './commands/train.js';
import { escapeForTerminal } from './terminal/escape.js';
import { EXIT } from './terminal/exit-codes.js';

const program = new Command('phpclaw')
  .description('Guards between untrusted text and a language model')
  .version(version)
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(escapeForTerminal).join('\n')) })
  .showHelpAfterError('Add --help for usage.')
  .exitOverride();
addScanCommand(program);
addEvalCommand(program);
addTrainCommand(program);
addProtectCommand(program);
program
  .command('hook')
  .description('answer one event of a coding agent, from standard input; "protect" sets this up')
  .argument('<agent>', 'claude-code, codex, cursor or gemini')
  .option('--config <file>', 'a configuration file, laid over the one in your own folder')
  .addOption(new Option('--keep-warm').hideHelp())
  .action(hook);
addAuditCommand(program);
addListCommand(program);
addDiscoverCommand(program);
addCreateGuardCommand(program);
refuseRepeatedOptions(program);

export async function runProgram(): Promise<void> {
  await program.parseAsync().catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.failed;
  });
}
