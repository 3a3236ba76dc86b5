import type { Match } from '@phpclaw/core';
import { findEncoded } from '@phpclaw/normalize';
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

const BEFORE_PASSWORD = /pass|pwd|[_.-]p(?:w|sk)|basic |kind[":]|fied [bw]|secret=|auth ?[=(]|:\*:/i;

/** Most prose has no long run of signs, and then only a password is left to find. This spares it every other search. */
const mayHoldPassword = (text: string): boolean =>
  text.includes('@') || hasFlag(text) || mayHoldCall(text) || BEFORE_PASSWORD.test(text);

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

/** Every finding, the most specific rules first. They may overlap. */
export function findSecrets(text: string, { field, readsTables }: Setting, layers = LAYERS): Match[] {
  let found: Match[] = [];
  let hasLongRun = false;
  for (const reading of readingsOf(text)) {
    const runs = longRuns(reading.text);
    hasLongRun ||= runs.length > 0;
    findTokens(reading, runs);
    if (runs.length > 0 || mayHoldPassword(reading.text)) findByContext(reading);
    else if (mayStatePassword(reading.text)) findInProse(reading);
    if (readsTables && reading.namesSecret) findInCells(reading);
    if (field) findInField(reading, field);
    if (reading.found.length > 0) found = found.concat(reading.found);
  }
  if (!hasLongRun) return found;

  for (const { start, end, text: decoded } of layers > 0 ? findEncoded(text).texts : []) {
    const [inner] = findSecrets(decoded, { readsTables }, layers - 1);
    if (inner) found.push({ rule: inner.rule, start, end });
  }
  return found;
}
