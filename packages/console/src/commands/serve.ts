import { loadGuards } from '@phpclaw/core/node';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { createGuards } from 'phpclaw';
import { DEFAULTS, startConsole, type ConsoleOptions } from '../start-console.js';
import { dataOption, locationOf } from './location.js';

type Flags = Omit<ConsoleOptions, 'guards'> & { scan?: boolean; preset?: string; config?: string };

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

async function serve({ scan, preset, config, ...options }: Flags): Promise<void> {
  const guards =
    preset || config ? await loadGuards({ preset, config }) : scan && createGuards({ preset: 'recommended' });
  const running = await startConsole({ ...options, ...(await locationOf(options)), guards });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void running.close());
  const login = running.loginSecret
    ? `Log in with this secret, which is shown only now: ${running.loginSecret}`
    : 'If the login secret is lost, "phpclaw-console reset-login" makes a new one.';
  console.log(`The console is listening on ${running.url}\n${login}`);
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('start the receiver and its page')
    .option('--port <port>', 'the port; 0 takes a free one', wholeNumber, DEFAULTS.port)
    .option('--host <host>', 'the address to listen on', DEFAULTS.host)
    .addOption(dataOption())
    .option('--public-url <url>', 'the address that people use, behind a reverse proxy')
    .option('--scan', "also judge the applications' messages, with the preset recommended")
    .option('--preset <name>', 'scan with this preset')
    .option('--config <file>', 'scan with this guards configuration')
    .addOption(new Option('--no-scan', 'only receive events, which is the default').conflicts(['preset', 'config']))
    .option('--retention-days <days>', 'remembered in the database; 30 at first, 0 keeps everything', wholeNumber)
    .option('--rate-limit <requests>', 'requests a second for each key', wholeNumber, DEFAULTS.rateLimit)
    .action(serve);
}
