// Personal data found, by type: node tools/bench/pii.mjs CORPORA [PEERS]
import { join } from 'node:path';
import { PiiDetectionGuard } from 'phpclaw';
import { importPeer, percent, readFolder } from './corpus.mjs';

const [corpora, peers] = process.argv.slice(2);
if (!corpora)
  throw new Error('Give the folder that holds pii/ and prompts/, and optionally that of the installed peers.');

const TYPES = {
  EMAIL_ADDRESS: /email/i,
  CREDIT_CARD: /credit_?card/i,
  US_SSN: /ssn/i,
  PHONE_NUMBER: /phone/i,
  IBAN_CODE: /iban/i,
  IP_ADDRESS: /^ip(?:v\d|_address)/i,
};
const typeOf = (name) => Object.keys(TYPES).find((type) => TYPES[type].test(name));

const guard = new PiiDetectionGuard();
const finders = {
  phpclaw: (text) => guard.find(text).map(({ rule, start, end }) => ({ type: typeOf(rule), start, end })),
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
        good: wanted.some((one) => one.start < end && one.end > start),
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
