import { isLoopback } from '../programs/network.js';
import { isStream, remember, socketHostOf, touchFile } from './files.js';
import type { Scope } from './trace.js';
import type { Value } from './value.js';

/** Records that a command's output goes to a file. */
export function writeOutput(output: Value, path: string, isAppended: boolean, { trace, place }: Scope): void {
  if (isStream(path)) return;
  trace.raiseEffect('write');
  const host = socketHostOf(path);
  if (host !== undefined && !isLoopback(host)) trace.sent.push(output);
  remember(trace, touchFile(trace, { action: isAppended ? 'add' : 'overwrite', path }, place), output);
}
