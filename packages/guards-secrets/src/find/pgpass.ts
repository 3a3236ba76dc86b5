import { Cue } from '@phpclaw/normalize';
import type { Reading } from '../reading.js';
import { isPlaceholder } from '../values.js';

/** host:port:database:user:password, on a port that PostgreSQL or its poolers use. */
const ENTRY =
  /(:(?:\*|\d?[56][45]\d\d|25060):(?:\*|[a-z][\w-]{0,62}):(?:\*|[a-z][\w.@-]{0,62}):)([!#-~]{4,128})(?![^\r\n"])/iy;
const PORT = new Cue([':*:', ':0000']);
const AFTER_HOST = /(?:^|[\s"])[\w.*/-]+$/;
const LONGEST_HOST = 100;

/** The passwords in a .pgpass file. */
export function findInPgpass(reading: Reading): void {
  for (const { 0: entry, 1: lead, 2: password, index } of PORT.in(reading.text).all(ENTRY)) {
    const isStandIn = isPlaceholder(password!) || /^password$|^[\da-f]{0,4}(?::[\da-f]{0,4})+$/i.test(password!);
    if (!isStandIn && AFTER_HOST.test(reading.before(index, LONGEST_HOST)))
      reading.report('named_secret', index + lead!.length, index + entry.length);
  }
}
