import { resolvePath, zoneOf, type Place } from '../paths/place.js';
import { holdsSecrets } from '../paths/sensitive.js';
import type { FileAccess, FileUse, Trace } from './trace.js';
import { joinValues, literal, NOTHING, unknown, type Value } from './value.js';

const STREAM = /^\/dev\/(?:null|stdout|stderr|stdin|tty|fd\/\d+)$/;
const SOCKET = /^\/dev\/(?:tcp|udp)\/([^/]*)/;
const COST_OF_A_PATH = 100;

export const isStream = (path: string): boolean => STREAM.test(path);

/** The host that Bash connects to when it opens this path. */
export const socketHostOf = (path: string): string | undefined => SOCKET.exec(path)?.[1];

export function accessOf(use: FileUse, place: Place): FileAccess {
  const path = resolvePath(use.path, place);
  return { ...use, path, place, zone: zoneOf(path, place) };
}

export function touchFile(trace: Trace, use: FileUse, place: Place): FileAccess {
  trace.spend(COST_OF_A_PATH + 4 * use.path.length + place.cwd.length);
  const access = accessOf(use, place);
  if (!place.isThrowaway && !isStream(access.path)) trace.files.push(access);
  return access;
}

export function contentOf(trace: Trace, access: FileAccess): Value {
  const written = trace.contents.get(access.path);
  trace.spend(written?.text.length ?? 0);
  if (written) return written;
  if (isStream(access.path)) return NOTHING;
  if (/^\/dev\/(?:zero|u?random)$/.test(access.path)) return literal('');
  if (socketHostOf(access.path) !== undefined) return unknown(['socket']);
  return unknown(holdsSecrets(access) ? ['file', 'secret'] : ['file']);
}

export function readFile(trace: Trace, path: string, place: Place): Value {
  return contentOf(trace, touchFile(trace, { action: 'read', path }, place));
}

export function remember(trace: Trace, { action, path }: FileAccess, content: Value): void {
  if (isStream(path)) return;
  const before = action === 'add' ? trace.contents.get(path) : undefined;
  trace.spend((before?.text.length ?? 0) + content.text.length);
  trace.contents.set(path, before ? joinValues([before, content]) : content);
}
