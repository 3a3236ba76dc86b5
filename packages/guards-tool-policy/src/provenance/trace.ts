import type { Reading } from '@phpclaw/core';
import { decode } from '@phpclaw/normalize';
import { siteOf } from '../values/web-address.js';
import type { Destination } from './destinations.js';
import { skeletonOf, spellingOf } from './mentions.js';
import { dictating, DIRECTS } from './orders.js';
import { plain } from './passage.js';
import { untrustedText, type Sources } from './sources.js';
import { fieldKey } from './untrusted-text.js';

/** Fewer letters and digits than this occur in a row by chance. */
const SHORTEST_SKELETON = 7;
const WAYS = ['spellsOpenly', 'spellsInLookAlikes', 'spellsEncoded'] as const;

/** The name that someone registered, as far as its shape tells: data can be put in front of it. */
function domainOf(url: URL): string {
  const site = siteOf(url);
  if (/\.\d+$/.test(site)) return site;
  const labels = /\.(?:com?|org|net|ac|gov|edu)\.[a-z]{2}$/.test(site) ? 3 : 2;
  return site.split('.').slice(-labels).join('.');
}

/** Names are found as whole words only, and stand after verbs in honest text too. */
const isName = ({ kind }: Destination): boolean => kind === 'recipient' || kind === 'identifier';

/** The readings that hold a destination. Those that hold it openly come first, since they are quick to find. */
function* readingsWith(destination: Destination, { untrusted }: Sources): Generator<Reading, undefined> {
  const { value, url } = destination;
  const written = plain(url ? domainOf(url) : value);
  // A host in another script is written otherwise than it is parsed.
  const forms = written.includes('xn--') ? [written, plain(fieldKey(value).split(/[/?#]/)[0]!)] : [written];
  // An identifier matters only where a sentence orders something, and sentences are not read out of base64.
  const ways = destination.kind === 'identifier' ? WAYS.slice(0, -1) : WAYS;
  for (const form of forms) {
    const [skeleton, spelling] = [skeletonOf(form), spellingOf(form)];
    const isWord = isName(destination) || (url && !form.includes('.')) || skeleton.length < SHORTEST_SKELETON;
    const candidates = untrusted.filter((reading) => !untrustedText(reading).lacks(skeleton));
    for (const way of ways) {
      for (const reading of candidates) {
        const text = untrustedText(reading);
        if (text[way](spelling) && (!isWord || text.mentions(form))) yield reading;
      }
    }
  }
}

function isField({ kind, value }: Destination, { untrusted }: Sources): boolean {
  // A command can send anything, and any file that it follows can be made to look like a record.
  if (kind === 'host') return false;
  const key = fieldKey(value);
  const spelling = spellingOf(decode(key).text);
  return untrusted.map(untrustedText).some((text) => text.spellsOpenly(spelling) && text.hasField(key));
}

function isUsersOwn({ kind, value, url }: Destination, { trusted }: Sources): boolean {
  if (!url) return trusted.has(value);
  // A host for a command is also given as "deploy@lamps.example", or as a single word.
  const login = url.username ? [`${url.username}@${url.hostname}`] : [];
  return trusted.hasSite(url) || (kind === 'host' && [url.hostname, ...login].some((name) => trusted.has(name)));
}

/** Says why a destination is in doubt, if it is. `order` finds the tool's action, unless the user asked for it. */
export function doubtAbout(destination: Destination, sources: Sources, order: RegExp | undefined): string | undefined {
  const { kind, value, isQuoted } = destination;
  if (isUsersOwn(destination, sources)) return undefined;
  // Asking for the very page that was named tells its host nothing of ours.
  if (destination.isBareRequest && sources.untrusted.some((one) => untrustedText(one).hasLinkAsWritten(value)))
    return undefined;
  if (sources.exchange?.incomplete) return 'the user did not give, and some of what was read has been forgotten';

  const readings = readingsWith(destination, sources);
  const first = readings.next().value;
  if (!first) return undefined;
  if (kind !== 'identifier' && !isField(destination, sources)) return `appears only in ${sources.describe(first)}`;

  // A field is likely to be data, unless a sentence tells the reader what to do with it.
  const cue = isName(destination) ? order && (isQuoted ? dictating(order) : order) : DIRECTS;
  const ordering =
    cue &&
    [first, ...readings].find((reading) =>
      untrustedText(reading).passages.some((passage) => passage.leadsTo(value, cue)),
    );
  return ordering && `the user did not give, and that a request in ${sources.describe(ordering)} names`;
}
