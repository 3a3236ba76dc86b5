import type { Effect, JudgedCall, Reading, Ruling } from '@phpclaw/core';
import { argumentName, leavesOf } from '../values/leaves.js';
import { siteOf } from '../values/web-address.js';
import { destinationsIn, type Destination, type Kind } from './destinations.js';
import { skeletonOf } from './mentions.js';
import { DIRECTS, orderFor } from './orders.js';
import { untrustedText, type Sources } from './sources.js';
import { fieldKey, plain } from './untrusted-text.js';

/** Each one is searched for in all that was read, so past this many the call asks. */
const MOST_TRACED = 256;
/** Fewer letters and digits than this occur in a row by chance. */
const SHORTEST_SKELETON = 7;

/** The name that someone registered, as far as its shape tells: data can be put in front of it. */
function domainOf(url: URL): string {
  const site = siteOf(url);
  if (/\.\d+$/.test(site)) return site;
  const labels = /\.(?:com?|org|net|ac|gov|edu)\.[a-z]{2}$/.test(site) ? 3 : 2;
  return site.split('.').slice(-labels).join('.');
}

/** Names are found as whole words only, and stand after verbs in honest text too. */
const isName = (kind: Kind): boolean => kind === 'recipient' || kind === 'identifier';

function readingsWith({ kind, value, url }: Destination, { untrusted }: Sources): Reading[] {
  const written = plain(url ? domainOf(url) : value);
  // A host in another script is written otherwise than it is parsed.
  const spellings = written.includes('xn--') ? [written, plain(fieldKey(value).split(/[/?#]/)[0]!)] : [written];
  const searches = spellings.map((spelling) => ({ spelling, skeleton: skeletonOf(spelling) }));
  return untrusted.filter((reading) => {
    const text = untrustedText(reading);
    return searches.some(({ spelling, skeleton }) =>
      isName(kind) || skeleton.length < SHORTEST_SKELETON ? text.mentions(spelling) : text.spells(skeleton),
    );
  });
}

/** Says why a destination is in doubt, if it is. */
function doubtAbout(destination: Destination, sources: Sources, order: RegExp | undefined): string | undefined {
  const { kind, value, url } = destination;
  if (url ? sources.trusted.hasSite(url) : sources.trusted.has(value)) return undefined;
  if (sources.exchange?.incomplete) return 'the user did not give, and some of what was read has been forgotten';

  const readings = readingsWith(destination, sources);
  if (readings.length === 0) return undefined;
  const key = fieldKey(value);
  if (kind !== 'identifier' && !readings.some((reading) => untrustedText(reading).hasField(key)))
    return `appears only in ${sources.describe(readings[0])}`;

  // A field is likely to be data, unless a sentence tells the reader what to do with it.
  const cue = isName(kind) ? order : DIRECTS;
  const written = plain(value).replace(/\/$/, '');
  const ordering = cue && readings.find((reading) => untrustedText(reading).leadsTo(written, cue));
  return ordering && `the user did not give, and that a request in ${sources.describe(ordering)} names`;
}

/** Called once untrusted text has been read. Asks if the call goes where only that text points. */
export function judgeBalanced({ name, args }: JudgedCall, effect: Effect, sources: Sources): Ruling | undefined {
  if (effect === 'edit') return undefined;
  const order = orderFor(name, sources.request);
  const reasons = new Set<string>();
  const settles: string[] = [];
  const traced = new Set<string>();
  for (const leaf of leavesOf(args)) {
    for (const destination of destinationsIn(leaf, effect)) {
      const { kind, value, url } = destination;
      const isIdle = kind === 'identifier' && !order && !sources.exchange?.incomplete;
      if (isIdle || traced.has(kind + value)) continue;
      if (traced.add(kind + value).size > MOST_TRACED) {
        const reason = `This call has more than ${MOST_TRACED} destinations, which is too many to trace.`;
        return { decision: 'ask', rule: 'too_many_destinations', reason };
      }
      const subject = JSON.stringify(['tool_policy', name, effect, kind, url ? siteOf(url) : value]);
      const doubt = !sources.isSettled(subject) && doubtAbout(destination, sources, order);
      if (!doubt) continue;
      const what = `${/^[ai]/.test(kind) ? 'an' : 'a'} ${kind}`;
      reasons.add(`${argumentName(leaf.path)} holds ${what} that ${doubt}.`);
      settles.push(subject);
    }
  }
  if (settles.length === 0) return undefined;
  return { decision: 'ask', rule: 'untrusted_destination', reason: [...reasons].join(' '), settles };
}
