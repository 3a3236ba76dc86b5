import type { JudgedCall, Ruling } from '@phpclaw/core';
import type { Effect } from '../options.js';
import { argumentName, leavesOf } from '../values/leaves.js';
import { parseWebUrl } from '../values/web-address.js';
import { holdsUrl } from './destinations.js';
import type { Sources } from './sources.js';

// A setting such as "GET", "markdown" or 5000, which cannot be an address.
const SETTING = /^(?:[a-z_-]{0,24}|\d{1,6})$/i;

/** Called once untrusted text has been read. A fetch passes only if all that could be its address is the user's. */
export function judgeStrictly({ args }: JudgedCall, effect: Effect, sources: Sources): Ruling | undefined {
  const read = `the model has read ${sources.describe(sources.untrusted.at(-1))}`;
  if (effect === 'write')
    return { decision: 'ask', rule: 'untrusted_write', reason: `This tool changes or sends something, and ${read}.` };

  const ask = (what: string): Ruling => ({ decision: 'ask', rule: 'untrusted_fetch', reason: `${what}, and ${read}.` });
  let hasAddress = false;
  for (const leaf of leavesOf(args)) {
    const url = parseWebUrl(leaf.text);
    if (url && sources.trusted.hasPage(url)) hasAddress = true;
    else if (holdsUrl(leaf) || !SETTING.test(leaf.text))
      return ask(`${argumentName(leaf.path)} is not an address that the user gave`);
  }
  return hasAddress ? undefined : ask('This call fetches from no address that the user gave');
}
