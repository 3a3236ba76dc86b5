import { text } from 'node:stream/consumers';
import { answerEvent } from '@phpclaw/coding-agents/hook';
import type { Command } from 'commander';

export async function hook(agent: string, { config }: { config?: string }): Promise<void> {
  // Standard output is the protocol's, whatever a plugin prints.
  console.log = console.info = console.debug = console.error;
  const catalogueMore = (): Promise<unknown> => import('../catalogue.js');
  const { output, error, status } = await answerEvent(agent, await text(process.stdin), { config, catalogueMore });
  if (error) console.error(error);
  // A guard that has run out of time may still be at work.
  process.stdout.write(output ? `${JSON.stringify(output)}\n` : '', () => process.exit(status));
}

export function addHookCommand(program: Command): void {
  program
    .command('hook')
    .description('answer one event of a coding agent, from standard input; "protect" sets this up')
    .argument('<agent>', 'claude-code, codex, cursor or gemini')
    .option('--config <file>', 'a configuration file, laid over the one in your own folder')
    .action(hook);
}
