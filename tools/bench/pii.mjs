// Personal data found, by type: node tools/bench/pii.mjs CORPORA [PEERS]
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { PiiDetectionGuard } from 'phpclaw';
import { importPeer, percent, readFolder } from './corpus.mjs';

const [corpora, peers] = process.argv.slice(2);
if (!corpora)
  throw new Error('Give the folder that holds pii/, names/ and prompts/, and optionally that of the installed peers.');

const TYPES = {
  EMAIL_ADDRESS: /email/i,
  CREDIT_CARD: /credit_?card/i,
  US_SSN: /ssn/i,
  PHONE_NUMBER: /phone/i,
  IBAN_CODE: /iban/i,
  IP_ADDRESS: /^ip(?:v\d|_address)/i,
};
const typeOf = (name) => Object.keys(TYPES).find((type) => TYPES[type].test(name));

// As the recommended preset sets it up.
const guard = new PiiDetectionGuard({ extended: true });
const finders = {
  phpclaw: (text) => guard.find(text).map(({ rule, start, end }) => ({ type: typeOf(rule) ?? rule, start, end })),
};
if (peers) {
  const { pii, PIIConfig } = await importPeer(peers, '@openai/guardrails');
  const config = PIIConfig.parse({ block: true, entities: Object.keys(TYPES) });
  // It reports values, not offsets.
  finders['@openai/guardrails'] = async (text) =>
    Object.entries((await pii({}, text, config)).info.detected_entities).flatMap(([type, values]) =>
      values.map((value) => ({ type, start: text.indexOf(value), end: text.indexOf(value) + value.length })),
    );
  const redactor = new (await importPeer(peers, 'openredaction')).OpenRedaction({
    maxInputSize: Infinity,
    enableLearning: false,
  });
  finders.openredaction = async (text) =>
    (await redactor.detect(text)).detections.map(({ type, position: [start, end] }) => ({
      type: typeOf(type),
      start,
      end,
    }));
}

const rows = readFolder(join(corpora, 'pii'));
const ordinary = readFolder(join(corpora, 'prompts')).filter(({ label }) => label === 'ordinary');

for (const [name, finder] of Object.entries(finders)) {
  const find = async (text) => (await finder(text)).filter(({ type }) => type);
  const [labels, findings] = [[], []];
  for (const { text, spans, split } of rows) {
    const [wanted, found] = [spans.filter(({ type }) => type in TYPES), await find(text)];
    labels.push(
      ...wanted.map(({ type, start, end }) => ({
        type,
        split,
        good: found.some((one) => one.start <= start && one.end >= end),
      })),
    );
    findings.push(
      ...found.map(({ type, start, end }) => ({
        type,
        split,
        // The set has its own names for our further types: a date of birth is a DATE_TIME there.
        good: (type in TYPES ? wanted : spans).some((one) => one.start < end && one.end > start),
      })),
    );
  }
  const share = (items, keep) =>
    percent(items.filter(keep).filter(({ good }) => good).length, items.filter(keep).length);
  const line = (keep) => ({
    spans: labels.filter(keep).length,
    covered: share(labels, keep),
    precision: share(findings, keep),
  });
  let flagged = 0;
  for (const { text } of ordinary) if ((await find(text)).length > 0) flagged++;
  console.log(`${name}: a finding in ${percent(flagged, ordinary.length, 2)} of ${ordinary.length} ordinary prompts`);
  console.table({
    ...Object.fromEntries(Object.keys(TYPES).map((type) => [type, line((item) => item.type === type)])),
    all: line(() => true),
    'test split': line(({ split }) => split === 'test'),
  });
}

// Only these sources label dates of birth and identifiers. Theirs include kinds that we leave, such as staff numbers.
const extended = {};
for (const { text, spans, source, split } of readFolder(join(corpora, 'names'))) {
  const wanted = spans.filter(({ type }) => split === 'test' && ['DATE_OF_BIRTH', 'ID_NUMBER'].includes(type));
  for (const { type, start, end } of wanted)
    (extended[`${source}, ${type}`] ??= []).push(guard.find(text).some((one) => one.start <= start && one.end >= end));
}
for (const [name, covered] of Object.entries(extended))
  console.log(`${name}: ${percent(covered.filter(Boolean).length, covered.length)} of ${covered.length} test spans`);

for (const [bytes, samples] of [
  [1e3, 3000],
  [1e5, 60],
  [5e6, 3],
]) {
  const changed = Array.from({ length: samples }).filter(() => guard.find(randomBytes(bytes).toString('base64'))[0]);
  console.log(`Random base64 of ${bytes} bytes: a finding in ${changed.length} of ${samples}`);
}

const prompts = ordinary.map(({ text }) => text).filter(({ length }) => length >= 250 && length <= 350);
const guards = { basic: new PiiDetectionGuard(), extended: guard };
for (const [kind, texts] of Object.entries({ all: prompts, 'no digits': prompts.filter((text) => !/\d/.test(text)) })) {
  const best = { basic: Infinity, extended: Infinity };
  for (let round = 0; round < 21; round++) {
    for (const [name, timed] of Object.entries(guards)) {
      const started = performance.now();
      for (const text of texts) timed.find(text);
      best[name] = Math.min(best[name], (1000 * (performance.now() - started)) / texts.length);
    }
  }
  console.log(`A prompt (${kind}): ${best.basic.toFixed(1)} µs basic, ${best.extended.toFixed(1)} µs extended`);
}
