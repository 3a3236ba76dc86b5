#!/usr/bin/env node
import { refuseRepeatedOptions } from '@phpclaw/core/node';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { DEFAULTS, logToStderr as log, type GatewayOptions } from './options.js';
import { startGateway, type Gateway } from './start-gateway.js';

type Flags = GatewayOptions & { cloudUrl?: string; passField?: string[] };

const FAILED = 2;

const gather = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

const program = new Command('phpclaw-gateway')
  .description("Guards the calls of any program to a model. Make the gateway's address the client's base URL.")
  .option('--upstream <url>', "the vendor's base URL; or NAME=URL, served under /NAME; may be repeated", gather)
  .option('--port <port>', '0 takes a free one', wholeNumber, DEFAULTS.port)
  .option('--host <address>', 'off loopback, it needs a token in PHPCLAW_GATEWAY_TOKEN', DEFAULTS.host)
  .option('--preset <name>', 'the guards to start from: "coding" for a coding agent (default: "recommended")')
  .option('--config <file>', 'a configuration file, laid over the one in your own folder')
  .option('--tenants <folder>', 'a folder with a configuration NAME.json for each tenant')
  .addOption(new Option('--redis <url>', 'share conversations, rate limits and tickets').env('PHPCLAW_REDIS_URL'))
  .option('--keep-days <days>', 'how long a conversation is kept after its last change', wholeNumber, DEFAULTS.keepDays)
  .addOption(
    new Option('--on-refusal <what>', 'a refused tool call fails the request, or the model is told').choices([
      'reject',
      'continue',
    ]),
  )
  .addOption(new Option('--on-question <what>', 'what a call that needs approval gets').choices(['ticket', 'refuse']))
  .option('--pass <path>', 'an endpoint that goes unguarded, such as /audio/speech; may be repeated', gather)
  .option('--pass-field <name>', 'a field at the top of a body that goes unmasked; may be repeated', gather)
  .option('--max-body-bytes <bytes>', 'the largest request', wholeNumber, DEFAULTS.maxBodyBytes)
  .option('--max-open <count>', 'the most requests at once', wholeNumber, DEFAULTS.maxOpen)
  .option('--drain-seconds <seconds>', 'how long SIGTERM waits for open requests', wholeNumber, DEFAULTS.drainSeconds)
  .option('--cloud-url <url>', 'report to this console, with the key in PHPCLAW_CLOUD_KEY')
  .option('--cloud-disable <name>', 'a cloud feature to turn off; may be repeated', gather)
  .option('--cloud-fail-closed', 'block calls while the cloud scan is unavailable')
  .option('--cloud-blocked-text', 'report the text of a block, with personal data and secrets starred out')
  .option('--cloud-corrections', 'pass over what reviewers have allowed; needs PHPCLAW_CLOUD_SIGNING_SECRET')
  .showHelpAfterError()
  .exitOverride();
refuseRepeatedOptions(program, ['upstream', 'pass', 'pass-field', 'cloud-disable']);

function cloudOptions({
  cloudUrl,
  cloudDisable,
  cloudFailClosed,
  cloudBlockedText,
  cloudCorrections,
}: Flags): GatewayOptions {
  const { PHPCLAW_CLOUD_KEY: cloudKey, PHPCLAW_CLOUD_SIGNING_SECRET: cloudSigningSecret } = process.env;
  if (cloudUrl && !cloudKey) throw new Error('--cloud-url needs a key. Set PHPCLAW_CLOUD_KEY.');
  if (cloudUrl) return { cloudBaseUrl: cloudUrl, cloudKey, cloudSigningSecret };
  if ((cloudUrl ?? cloudDisable ?? cloudFailClosed ?? cloudBlockedText ?? cloudCorrections) === undefined) return {};
  throw new Error('The --cloud options need the address of a console. Give it with --cloud-url.');
}

function obeySignals(gateway: Gateway): void {
  let isClosing = false;
  function stop(): void {
    if (isClosing) process.exit(1);
    isClosing = true;
    const closed = gateway.close();
    log('Shutting down once the open requests have ended. A second signal ends them.');
    void closed.then(() => process.exit(0));
  }
  process.on('SIGTERM', stop).on('SIGINT', stop);
  process.on('SIGHUP', () => void gateway.reload());
}

async function main(): Promise<void> {
  const { cloudUrl, passField, ...flags } = program.parse().opts<Flags>();
  const { PHPCLAW_GATEWAY_TOKEN: listed = '', PHPCLAW_SECRET: secret } = process.env;
  const tokens = listed.trim() ? listed.split(',').map((token) => token.trim()) : [];
  const cloud = cloudOptions({ ...flags, cloudUrl });
  const gateway = await startGateway({ ...flags, ...cloud, passFields: passField, tokens });
  obeySignals(gateway);
  if (!flags.upstream) log('There is no --upstream, so only /guard/STEP is served.');
  if (flags.redis && !secret) log('Instances on other machines need the same secret. Set PHPCLAW_SECRET on each.');
  console.log(`Listening on ${gateway.url}`);
}

try {
  await main();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : FAILED);
  log(error instanceof Error ? error.message : String(error));
  process.exit(FAILED);
}
