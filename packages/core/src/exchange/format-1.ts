import type { ExchangeView } from '../contract/exchange-view.js';
import type { MaskedValue } from '../text/masks.js';
import type { Fact } from './memory.js';

/** What a `pcx1` string holds. */
export type Format1 = {
  masks: { held: (MaskedValue & { wasInJson?: boolean; hosts?: string[] })[]; reserved: string[]; written: number[] };
  recollection: Omit<ExchangeView, 'attackFound' | 'isApproved'> & { replies: number[]; retrieved?: string[] };
};

/** Its values keep their numbers. */
export function* factsOfFormat1({ masks, recollection }: Format1): Generator<Fact> {
  for (const { placeholder, rule, value, wasNumber, wasInJson, hosts = [] } of masks.held) {
    yield ['value', { placeholder, rule, value, wasNumber }];
    if (wasInJson) yield ['note', 'escaped', placeholder];
    if (wasNumber) yield ['note', 'in field', `${placeholder} *`];
    for (const where of hosts.flatMap((host) => [host, `${host} *`]))
      yield ['note', 'in url', `${placeholder} ${where}`];
  }
  for (const placeholder of masks.reserved) yield ['note', 'literal', placeholder];
  for (const print of masks.written) yield ['note', 'written', String(print)];

  const { system, user, readings, incomplete, replies, retrieved = [] } = recollection;
  for (const print of replies) yield ['note', 'replies', String(print)];
  for (const text of retrieved) yield ['retrieved', text];
  yield ['system', system];
  for (const text of user) yield ['user', text];
  for (const reading of readings) yield ['reading', reading];
  if (incomplete) yield ['incomplete'];
}
