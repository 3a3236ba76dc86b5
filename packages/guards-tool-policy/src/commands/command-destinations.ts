import { accountsIn, addressesIn, writtenLinksIn, type Destination } from '../provenance/destinations.js';
import { hostOf, parseUrl } from '../values/web-address.js';
import { downloadOf, isAtPublicHost, isPlainPage } from './downloads.js';
import { EXPANDED, pipelinesOf, type Command, type Pipeline } from './pipelines.js';
import * as programs from './programs.js';
import { programOf } from './programs.js';

const URL_WITH_SCHEME = /(?<![a-z\d+.-])[a-z][a-z\d+.-]{0,20}:\/\/[^\s'"`<>|;(),]+/gi;
const SOCKET_FILE = /\/dev\/(?:tcp|udp)\/([^\s/]+)/g;
// With what may stand before a host: an option's name, socat's protocol, a user, or dig's "@".
const DOTTED_HOST =
  /^(?:--?[\w-]+=|(?:tcp|udp|openssl|ssl)[\w-]*:)?((?:[\w.+-]*@)?(?:(?:[\w\u00A1-\uFFFF-]+\.)+[a-z\u00A1-\uFFFF][a-z\d\u00A1-\uFFFF-]+|\d+(?:\.\d+){3}|\[[\da-f:]+\]))\.?(?:[:/?#]|$)/i;
const REMOTE = /^((?:[\w.+-]+@)?(?:[\w\u00A1-\uFFFF.-]{2,}|\[[\da-f:]+\])):(?!\/\/)/i;
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const ASSIGNMENT = /^\w+=/;
const KEEPS_DOWNLOAD = new RegExp(`^\\w+=${EXPANDED} (?:curl|wget) `);

const isNetworked = (program: string): boolean =>
  programs.TAKES_HOST.has(program) || programs.TAKES_HOSTS.has(program) || programs.TAKES_REMOTE.has(program);

/** Also parts the words that are command lines or scripts themselves, as with `bash -c`. */
const piecesOf = (words: readonly string[]): string[] =>
  words.flatMap((word) => (word === '>' ? word : word.split(/[\s'"`;|&(),]+/))).filter(Boolean);

function isLocal([first = '', ...rest]: Command): boolean {
  const program = programOf(first);
  if (program !== 'git') return programs.LOCAL.has(program);
  return programs.LOCAL_GIT.has((rest[0] === '-C' ? rest[2] : rest[0]) ?? '');
}

function withoutMessages(command: Command): Command {
  if (!/^(?:git|gh|glab)$/.test(programOf(command[0]!))) return command;
  const opensMessage = (word = ''): boolean => programs.MESSAGE_OPTION.exec(word)?.[1] === '';
  return command.filter((word, at) => !programs.MESSAGE_OPTION.test(word) && !opensMessage(command[at - 1]));
}

/** The hosts that stand without a scheme among a program's operands. */
function operandHosts(program: string, pieces: readonly string[]): string[] {
  if (programs.TAKES_REMOTE.has(program)) {
    const remotes = pieces.flatMap((piece) => REMOTE.exec(piece)?.[1] ?? []);
    // In git, "HEAD:main" and "main:a.js" name no host.
    return remotes.filter((host) => program !== 'git' || /@|\.[a-z]{2,}$|(?:\.\d+){3}/i.test(host));
  }
  if (programs.TAKES_HOST.has(program)) {
    const isOperand = (piece: string, at: number): boolean =>
      /^(?!\d+$)[\w[]/.test(piece) && !programs.TAKES_VALUE.test(pieces[at - 1] ?? '');
    const jumps = pieces.filter((_, at) => /^-[Jx]$/.test(pieces[at - 1] ?? ''));
    return [...jumps, ...pieces.filter(isOperand).slice(jumps.length, jumps.length + 1)];
  }
  const takesOther = program === 'curl' ? programs.CURL_TAKES_DATA : programs.TAKES_FILE;
  return dottedHosts(pieces.filter((_, at) => !takesOther.test(pieces[at - 1] ?? '')));
}

const dottedHosts = (pieces: readonly string[]): string[] =>
  pieces.flatMap((piece) => DOTTED_HOST.exec(piece)?.[1] ?? []).filter((host) => !programs.FILE_ENDING.test(host));

function hostsOf(command: Command): string[] {
  const pieces = piecesOf(command);
  const firsts = new Map<string, number>();
  for (const [at, piece] of pieces.entries())
    if (isNetworked(programOf(piece)) && !firsts.has(programOf(piece))) firsts.set(programOf(piece), at);
  const hosts = [...firsts].flatMap(([program, at]) => operandHosts(program, pieces.slice(at + 1)));
  return programs.MAY_CONNECT.test(command.join(' '))
    ? [...hosts, ...writtenLinksIn(pieces.join(' ').replaceAll('=', ' ')).filter((link) => !link.includes('://'))]
    : hosts;
}

/** What the other commands of a line do. */
type Line = { connects: boolean; runsFile: boolean };

function destinationsOf(pipeline: Pipeline, line: Line): Destination[] {
  const writesScript = line.runsFile && pipeline.some((command) => command.includes('>') && command[0] !== 'git');
  const commands = pipeline.every(isLocal) && !writesScript ? [] : pipeline.map(withoutMessages);
  const words = commands.flat();
  const text = words.join(' ');
  const pieces = piecesOf(words);
  const networked = [...new Set(pieces.map(programOf).filter(isNetworked))];
  const sentBy =
    `${networked.join(' ')}${pieces.some((piece) => programs.UPLOADS.test(piece)) ? ' upload' : ''}` || 'command';

  // A host can reach its program through a variable, or through xargs.
  const assigned = words.filter((word) => ASSIGNMENT.test(word)).map((word) => word.replace(ASSIGNMENT, ''));
  const handedOn = networked.length > 0 && pieces.includes('xargs') ? piecesOf(commands[0] ?? []) : [];
  const hosts = [
    ...(text.match(URL_WITH_SCHEME) ?? []),
    ...[...pipeline.flat().join(' ').matchAll(SOCKET_FILE)].map(([, host]) => host!),
    ...commands.flatMap(hostsOf),
    ...dottedHosts(line.connects ? [...assigned, ...handedOn] : []),
  ].flatMap((value): Destination[] => {
    // Under another scheme, a URL's host would keep its letter case and its escapes.
    const url = /^file:/i.test(value) ? undefined : parseUrl(`https://${value.replace(/^[\w+.-]+:\/\/|^@/, '')}`);
    return url && !LOOPBACK.test(hostOf(url)) ? [{ kind: 'host', value, url, sentBy }] : [];
  });

  // "left-pad@1.3.0" is no address, and a commit's hash is no account.
  const logins = new Set(hosts.map(({ url }) => `${url!.username}@${url!.hostname}`));
  const addresses = addressesIn(text).filter(
    (address) => /\.[a-z]{2,}$/i.test(address) && !/@\d/.test(address) && !logins.has(address.toLowerCase()),
  );
  const accounts = accountsIn(text).filter((account) => /^[A-Z]{2}|^0x|^bc1/.test(account));
  return [
    ...hosts,
    ...addresses.map((value): Destination => ({ kind: 'address', value })),
    ...accounts.map((value): Destination => ({ kind: 'account', value })),
  ];
}

/** Whether a command sends something, or may run what another has fetched. */
function goesBeyondFetching(command: Command): boolean {
  const [first = '', option = ''] = command.filter((word) => !ASSIGNMENT.test(word));
  const program = programOf(first);
  if (program === 'git') return command.includes('push');
  if (isNetworked(program)) return downloadOf(command) === undefined;
  const hasOwnScript = /^(?:python3?|node)$/.test(program) && /^-[cemp]$/.test(option);
  return programs.RUNS_INPUT.has(program) || (programs.RUNS_FILE.test(first) && !hasOwnScript);
}

/** Leaves out a download from a public host, and marks a bare request for a page. */
function destinationsOfFetch(pipeline: Pipeline, line: Line): Destination[] {
  const found = destinationsOf(pipeline, line);
  const [first = [], ...rest] = pipeline;
  // The download in `V=$(curl …)` is a pipeline of its own, and is judged as that.
  if (first.length === 1 && KEEPS_DOWNLOAD.test(first[0]!)) return found.filter(({ value }) => !isAtPublicHost(value));
  const download = downloadOf(first);
  if (!download || first.some((word) => /\/dev\/(?:tcp|udp)\//.test(word))) return found;
  if (download.addresses.every(isAtPublicHost)) return destinationsOf(rest, line);
  if (!download.isBare || !download.addresses.every(isPlainPage)) return found;
  const pages = new Set(download.addresses);
  return [
    ...destinationsOf([first], line).map((one) => ({ ...one, isBareRequest: pages.has(one.value) })),
    ...destinationsOf(rest, line),
  ];
}

/** Where a command line connects to. A link that it only prints, searches for or commits is no destination. */
export function commandDestinations(line: string): Destination[] {
  const pipelines = pipelinesOf(line);
  const connects = piecesOf(pipelines.flat(2))
    .map(programOf)
    .some((program) => program !== 'git' && isNetworked(program));
  const runsFile = pipelines.flat().some(([first]) => programs.RUNS_FILE.test(first!));
  const read = pipelines.flat().some(goesBeyondFetching) ? destinationsOf : destinationsOfFetch;
  return pipelines.flatMap((pipeline) => read(pipeline, { connects, runsFile }));
}
