#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { createGuards, GuardCatalogue, GuardChain } from '@phpclaw/core';
import { commandSecret, loadLayeredConfig, refuseRepeatedOptions } from '@phpclaw/core/node';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { readOptions } from './options.js';
import { OwnValues } from './own-values.js';
import { connectServer } from './proxy/http-server.js';
import { log, recordDecisions } from './proxy/log.js';
import { openPins } from './proxy/pins.js';
import { runProxy } from './proxy/run-proxy.js';
import { startServer } from './proxy/server-process.js';
import { Session } from './proxy/session.js';

type Flags = {
  preset?: string;
  config?: string;
  pin?: string;
  audit?: string;
  session?: string;
  sessionHours?: number;
  endSession?: string;
  url?: string;
  header?: string[];
  trustAnnotations?: boolean;
  cloudUrl?: string;
  cloudDisable?: string[];
  cloudFailClosed?: boolean;
  cloudBlockedText?: boolean;
  cloudCorrections?: boolean;
};

const FAILED = 2;
/** Longer than a break, and shorter than a night. */
const SESSION_HOURS = 8;
/** The store lets an exchange expire after this long. */
const MOST_SESSION_HOURS = 720;
const PACKAGE = fileURLToPath(new URL('..', import.meta.url));

const gather = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function readHours(text: string): number {
  if (Number(text) > 0 && Number(text) <= MOST_SESSION_HOURS) return Number(text);
  throw new InvalidArgumentError(`Give a number above 0, up to ${MOST_SESSION_HOURS}.`);
}

const program = new Command('phpclaw-mcp')
  .description('Runs an MCP server behind the guards, for a client that speaks stdio.')
  .usage('[options] -- SERVER...\n       phpclaw-mcp [options] --url URL\n       phpclaw-mcp --end-session NAME')
  .argument('[server...]', 'the command that starts the server')
  .option('--preset <name>', 'the guards to start from: "coding" for files and commands (default: "recommended")')
  .option('--config <file>', 'a configuration file, laid over the one in your own folder')
  .option('--session <name>', 'share what was read, masked and approved with the other proxies of this name')
  .option(
    '--session-hours <hours>',
    `how long a session outlives its last proxy (default: ${SESSION_HOURS})`,
    readHours,
  )
  .option('--end-session <name>', 'forget a session whose proxies have ended, and exit')
  .option('--pin <file>', 'record the tool definitions, and withhold one that changes later')
  .option('--audit <file>', 'append each decision as a line of JSON')
  .option('--url <url>', 'a server on Streamable HTTP, in place of a command')
  .option('--header <header>', 'with --url, a header as "Name: value"; may be repeated', gather)
  .option('--trust-annotations', "let a tool's own readOnlyHint count in the tool policy")
  .option('--cloud-url <url>', 'report to this console, with the key in PHPCLAW_CLOUD_KEY')
  .option('--cloud-disable <name>', 'a cloud feature to turn off; may be repeated', gather)
  .option('--cloud-fail-closed', 'block calls while the cloud scan is unavailable')
  .option('--cloud-blocked-text', 'report the text of a block, with personal data and secrets starred out')
  .option('--cloud-corrections', 'pass over what reviewers have allowed; needs PHPCLAW_CLOUD_SIGNING_SECRET')
  .passThroughOptions()
  .showHelpAfterError()
  .exitOverride();
refuseRepeatedOptions(program, ['header', 'cloud-disable']);

/** An option that would have no effect leaves the user believing in a protection that is not there. */
function checkCompanions(flags: Flags): void {
  const { url, header, session, sessionHours, cloudUrl, cloudDisable, cloudFailClosed, cloudBlockedText } = flags;
  if (sessionHours && session === undefined)
    throw new Error('--session-hours needs a session. Name one with --session.');
  if (header && url === undefined) throw new Error('--header is sent to a server at --url. Give that, or remove it.');
  if (
    !cloudUrl &&
    (cloudUrl ?? cloudDisable ?? cloudFailClosed ?? cloudBlockedText ?? flags.cloudCorrections) !== undefined
  )
    throw new Error('The --cloud options need the address of a console. Give it with --cloud-url.');
}

function explainMissingCloud(cause: unknown): never {
  throw new Error('--cloud-url needs the package @phpclaw/cloud. Install it beside @phpclaw/mcp.', { cause });
}

async function endSession(name: string): Promise<number> {
  const wasStored = await new Session(name, new GuardChain({ secret: commandSecret() })).end();
  log(wasStored ? `The session "${name}" has ended.` : `Nothing is stored for a session "${name}".`);
  return 0;
}

async function main(): Promise<number> {
  const flags = program.parse().opts<Flags>();
  const command = program.args as [string, ...string[]];
  if (flags.endSession !== undefined) {
    if (command.length > 0 || Object.keys(flags).length > 1)
      throw new Error('--end-session starts no server. Give it alone.');
    return endSession(flags.endSession);
  }
  if (!process.argv.includes('--') && command.some((arg) => /^--(?:preset|config|pin|audit|session)\b/.test(arg)))
    throw new Error('It is unclear whose options these are. Put ours first, then --, then the server.');
  if (command.length > 0 === (flags.url !== undefined))
    throw new Error('Give the command of a server after "--", or its --url.');
  checkCompanions(flags);
  const { PHPCLAW_CLOUD_KEY: cloudKey, PHPCLAW_CLOUD_SIGNING_SECRET: cloudSigningSecret } = process.env;
  if (flags.cloudUrl && !cloudKey) throw new Error('--cloud-url needs a key. Set PHPCLAW_CLOUD_KEY.');
  // Standard output is the protocol's, whatever a plugin prints.
  globalThis.console = new console.Console(process.stderr);

  const { trustAnnotations, cloudUrl, cloudDisable, cloudFailClosed, cloudBlockedText } = flags;
  // The first-party guards are this package's own dependencies.
  await GuardCatalogue.boot({ cwd: PACKAGE });
  const { config, notices } = await loadLayeredConfig({ preset: flags.preset, config: flags.config });
  for (const notice of notices) log(notice);
  const guards = createGuards({ ...config, secret: config.secret ?? commandSecret() });
  if (guards.keys().length === 0) log('No guard is configured, so everything passes.');
  const cloud = cloudUrl && {
    cloudKey,
    cloudBaseUrl: cloudUrl,
    cloudSigningSecret,
    cloudDisable,
    cloudFailClosed,
    cloudBlockedText,
    cloudCorrections: flags.cloudCorrections,
    cloud: (await import('@phpclaw/cloud').catch(explainMissingCloud)).CloudManager,
  };
  const session = flags.session === undefined ? undefined : new Session(flags.session, guards);
  const shared = await session?.join(flags.sessionHours ?? SESSION_HOURS);
  const settings = {
    ...readOptions({ guards, trustAnnotations, exchange: shared && (() => shared), ...cloud }),
    context: { cwd: process.cwd(), project: process.cwd() },
    ownValues: shared && new OwnValues(),
    isAsPinned: flags.pin === undefined ? undefined : openPins(flags.pin),
    onAllowed: recordDecisions(flags.audit),
  };
  const ownSecrets = ['PHPCLAW_SECRET', ...(cloud ? ['PHPCLAW_CLOUD_KEY', 'PHPCLAW_CLOUD_SIGNING_SECRET'] : [])];
  const server = await (flags.url === undefined
    ? startServer(command, ownSecrets)
    : connectServer(flags.url, flags.header ?? []));
  return runProxy(server, settings).finally(() => settings.source.flush());
}

try {
  process.exit(await main());
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : FAILED);
  log(error instanceof Error ? error.message : String(error));
  process.exit(FAILED);
}
