import type { Effect, JudgedCall, Ruling } from '@phpclaw/core';
import { argumentName, leavesOf, type Leaf } from '../values/leaves.js';
import { parseWebUrl } from '../values/web-address.js';
import { holdsUrl } from './destinations.js';
import type { Sources } from './sources.js';

// A setting such as "GET", "markdown" or 5000, which cannot be an address.
const SETTING = /^(?:[a-z_-]{0,24}|\d{1,6})$/i;

/** Says why a fetch is in doubt, unless all that could be its address is the user's. */
function doubtAbout(leaves: readonly Leaf[], { trusted }: Sources): string | undefined {
  let hasAddress = false;
  for (const leaf of leaves) {
    const url = parseWebUrl(leaf.text);
    if (url && trusted.hasPage(url)) hasAddress = true;
    else if (holdsUrl(leaf) || !SETTING.test(leaf.text))
      return `${argumentName(leaf.path)} is not an address that the user gave`;
  }
  return hasAddress ? undefined : 'This call fetches from no address that the user gave';
}

/** A yes never settles a write, and settles a fetch only as it stands. */
export function judgeStrictly({ name, args }: JudgedCall, effect: Effect, sources: Sources): Ruling | undefined {
  if (!sources.hasUntrusted) return undefined;
  const read = `the model has read ${sources.describe(sources.untrusted.at(-1))}`;
  if (effect !== 'fetch')
    return { decision: 'ask', rule: 'untrusted_write', reason: `This tool changes or sends something, and ${read}.` };

  const leaves = [...leavesOf(args)];
  const doubt = doubtAbout(leaves, sources);
  const subject = JSON.stringify(['tool_policy', 'fetch', name, leaves.map(({ path, text }) => [path, text])]);
  if (!doubt || sources.isSettled(subject)) return undefined;
  return { decision: 'ask', rule: 'untrusted_fetch', reason: `${doubt}, and ${read}.`, settles: [subject] };
}
