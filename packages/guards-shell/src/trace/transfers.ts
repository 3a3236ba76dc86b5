import { isWithin, resolvePath, type Place } from '../paths/place.js';
import { isForeignTo } from '../programs/credentials.js';
import { hostOf, isLoopback, leavesMachine, transferOf, type Transfer } from '../programs/network.js';
import { readFile, remember, touchFile } from './files.js';
import type { Invocation, Trace } from './trace.js';
import { isKnown, joinValues, originsOf, unknown, type Origin, type Value } from './value.js';

const BUILD_OUTPUT = /^\/(?:[^/]+\/)*?(?:dist|build|_site|\.output|storybook-static|target\/release)(?=\/|$)/;

/** Whether a path is what a build made, in a folder into which the line itself has put nothing. */
function isBuildOutput(written: string, place: Place, trace: Trace): boolean {
  const { project } = place;
  const path = resolvePath(written, place);
  if (project === undefined || !isWithin(path, project) || !isKnown(path)) return false;
  const folder = BUILD_OUTPUT.exec(path.slice(project.length))?.[0];
  if (folder === undefined) return false;
  trace.spend(trace.contents.size);
  return ![...trace.contents.keys()].some((filled) => isWithin(filled, project + folder));
}

const without = ({ text, origins }: Value, ...dropped: Origin[]): Value => ({
  text,
  origins: origins.filter((origin) => !dropped.includes(origin)),
});

/** A header that logs in is no leak, unless it carries one service's credential to another. */
function logsInElsewhere({ args }: Invocation, { addresses, method }: Transfer): boolean {
  if (!method) return false;
  const origins = originsOf(args);
  const hosts = addresses.filter((address) => !isLoopback(address)).map(hostOf);
  return hosts.some((host) => isKnown(host) && origins.some((origin) => isForeignTo(host, origin)));
}

/** Records what a program sends and saves, and gives what it receives. */
export function useNetwork(invocation: Invocation, trace: Trace): Value | undefined {
  const transfer = transferOf(invocation);
  if (!transfer) return undefined;
  const { place } = invocation;
  const { addresses, uploads = [], data = [], saves = [], gives, isMessage } = transfer;
  for (const address of addresses) if (/^file:/i.test(address)) readFile(trace, address, place);

  const isHostNamed = addresses.map(hostOf).every(isKnown);
  const files = uploads.map((path) => {
    const content = readFile(trace, path, place);
    return isHostNamed && isBuildOutput(path, place, trace) ? without(content, 'file') : content;
  });
  const sent = joinValues([...files, ...data]);
  if (leavesMachine(transfer)) trace.sent.push(isMessage ? without(sent, 'file', 'system') : sent);
  if (logsInElsewhere(invocation, transfer)) trace.sent.push(unknown(['secret']));

  const received = unknown(gives ? [gives] : []);
  for (const path of saves)
    if (path !== '-') remember(trace, touchFile(trace, { action: 'add', path }, place), received);
  return received;
}
