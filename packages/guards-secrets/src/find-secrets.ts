import type { Match } from '@phpclaw/core';
import { Cue, findEncoded } from '@phpclaw/normalize';
import { findInCalls, mayHoldCall } from './find/calls.js';
import { findInCommands, hasFlag } from './find/commands.js';
import { findInHeaders, findInUrls } from './find/http.js';
import { findKeyBlocks } from './find/key-blocks.js';
import { findInManifests } from './find/kubernetes.js';
import { findInCells, findInField, findNamed } from './find/named.js';
import { findInPgpass } from './find/pgpass.js';
import { findInPipes } from './find/pipes.js';
import { findInProse, mayStatePassword } from './find/prose.js';
import { findInTerraform } from './find/terraform.js';
import { findTokens, longRuns } from './find/tokens.js';
import { readingsOf, type Reading } from './reading.js';

/** How many times base64 is undone: a Secret may hold a kubeconfig, which holds a key. */
const LAYERS = 2;

const BEFORE_PASSWORD = new Cue([
  ...['@', 'pass', 'pwd', 'basic ', 'kind"', 'kind:', 'fied b', 'fied w', 'secret=', ':*:'],
  ...['_', '.', '-'].flatMap((joint) => [`${joint}pw`, `${joint}psk`]),
  ...['=', '(', ' =', ' ('].map((sign) => `auth${sign}`),
]);

/** Most prose has no long run of signs, and then only a password is left to find. This spares it every other search. */
const mayHoldPassword = (text: string): boolean => BEFORE_PASSWORD.mayBeIn(text) || hasFlag(text) || mayHoldCall(text);

/** The finders that read more than one word. A stream asks them what it must hold back. */
export function findByContext(reading: Reading): void {
  findKeyBlocks(reading);
  findInHeaders(reading);
  findInUrls(reading);
  findNamed(reading);
  findInCommands(reading);
  findInPipes(reading);
  findInCalls(reading);
  findInTerraform(reading);
  findInManifests(reading);
  findInPgpass(reading);
  findInProse(reading);
}

/** `field` is the property that holds the text. */
type Setting = { field?: string | undefined; readsTables: boolean };

/** Work that offers a pause now and then, in a long text. */
export type Steps<Result> = Generator<undefined, Result, undefined>;

const LONG_TEXT = 32_000;
const RUNS_IN_A_STEP = 2000;

/** Every finding, the most specific rules first. They may overlap. */
export function* findSecrets(text: string, { field, readsTables }: Setting, layers = LAYERS): Steps<Match[]> {
  const isLong = text.length > LONG_TEXT;
  let found: Match[] = [];
  let hasLongRun = false;
  for (const reading of readingsOf(text)) {
    const runs = longRuns(reading.text);
    hasLongRun ||= runs.length > 0;
    for (let first = 0; first < runs.length; first += RUNS_IN_A_STEP) {
      findTokens(reading, runs.slice(first, first + RUNS_IN_A_STEP));
      if (isLong) yield;
    }
    if (runs.length > 0 || mayHoldPassword(reading.text)) findByContext(reading);
    else if (mayStatePassword(reading.text)) findInProse(reading);
    if (isLong) yield;
    if (readsTables && reading.namesSecret) findInCells(reading);
    if (field) findInField(reading, field);
    if (reading.found.length > 0) found = found.concat(reading.found);
  }
  if (!hasLongRun) return found;
  if (isLong) yield;

  for (const { start, end, text: decoded } of layers > 0 ? findEncoded(text).texts : []) {
    const [inner] = yield* findSecrets(decoded, { readsTables }, layers - 1);
    if (inner) found.push({ rule: inner.rule, start, end });
  }
  return found;
}
