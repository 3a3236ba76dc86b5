import type { Match } from '@phpclaw/core';
import { SecretsGuard } from '@phpclaw/guards-secrets';

const STARS = '****';
const MOST_SHOWN = 160;
/** What could be a secret although no rule knows it: the values of a query, and long runs of letters and digits. */
const QUERY_VALUE = /(?<=[?&][\w-]{1,40}=)[^\s&"'`$]+/g;
const LONG_RUN = /[\w+=-]{20,}/g;

let guard: SecretsGuard | undefined;

export const findSecrets = (text: string): Match[] => (guard ??= new SecretsGuard()).find(text);

export function starSecrets(text: string): string {
  let [starred, from] = ['', 0];
  for (const { start, end } of findSecrets(text)) {
    starred += text.slice(from, start) + STARS;
    from = end;
  }
  return starred + text.slice(from);
}

/** A piece of a file, fit to be shown. `known` are the file's secrets, which the piece alone may not give away. */
export function conceal(text: string, known: readonly string[]): string {
  const starred = known
    .reduce((rest, secret) => rest.replaceAll(secret, STARS), starSecrets(text))
    .replace(QUERY_VALUE, STARS)
    .replace(LONG_RUN, (run) => (/\d/.test(run) && /[a-z]/i.test(run) ? STARS : run))
    .trim();
  return starred.length > MOST_SHOWN ? `${starred.slice(0, MOST_SHOWN).toWellFormed()}…` : starred;
}
