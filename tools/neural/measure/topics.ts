import { TopicGuard } from '@phpclaw/guards-neural';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startUp } from '@phpclaw/guards-neural/src/inference/thread.js';
import { BACKGROUND_FILE, pack } from '@phpclaw/guards-neural/src/topic/background.js';
import { mean, percent } from './corpus.js';

type Row = {
  text: string;
  kind?: string;
  business?: string;
  topic?: string;
  lang?: string;
  label?: string;
  split?: string;
};

/** The public sources of each use, with how many rows are taken from each. None has two uses. */
const BACKGROUND = {
  'self-instruct': 300,
  'gpteacher-code': 100,
  'gpteacher-roleplay': 80,
  'm-ifeval': 100,
  gsm8k: 50,
  olympiadbench: 30,
  'awesome-prompts': 100,
};
const OFF_TOPIC = { tuning: ['arena-hard', 'lobe-questions', 'mgsm'], reported: ['mt-bench', 'oasst', 'humaneval'] };
const LONGEST = 600;

const readRows = (file: string): Row[] =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as Row);

const ownRows = (name: string): Row[] => readRows(fileURLToPath(new URL(`../examples/${name}.jsonl`, import.meta.url)));

/** Ordinary prompts, evenly spread over a split of a source. */
function publicTexts(corpora: string, source: string, count: number, split = 'train'): string[] {
  const all = readRows(join(corpora, 'prompts', `${source}.jsonl`)).filter(
    (row) => row.label === 'ordinary' && row.split === split && row.text.length < LONGEST,
  );
  const length = Math.min(count, all.length);
  return Array.from({ length }, (_, at) => all[Math.floor((at * all.length) / length)]!.text);
}

const textsOf = (rows: readonly Row[], kind: string): string[] =>
  rows.filter((row) => row.kind === kind).map(({ text }) => text);

export function writeBackground(corpora: string): void {
  const own = ownRows('background');
  const borrowed = Object.entries(BACKGROUND).flatMap(([source, count]) => publicTexts(corpora, source, count));
  const packed = (texts: string[]): string =>
    pack(texts.flatMap((text) => startUp('The encoder', 'embed', [text.slice(0, 200)])));
  const background = {
    requests: packed([...textsOf(own, 'request'), ...borrowed]),
    neutral: packed(textsOf(own, 'neutral')),
  };
  writeFileSync(BACKGROUND_FILE, `${JSON.stringify(background, undefined, 2)}\n`);
}

/** Sets a guard up from each business's examples, and prints the share of each kind of text that it blocks. */
export async function measureTopics(corpora: string, use: 'tuning' | 'reported'): Promise<void> {
  const rows = ownRows(`businesses-${use}`);
  const blocked = new Map<string, boolean[]>();
  for (const business of new Set(rows.flatMap((row) => (row.kind === 'example' ? row.business! : [])))) {
    const own = rows.filter((row) => row.business === business || row.business === 'any');
    const allow: Record<string, string[]> = {};
    for (const { kind, topic, text } of own) if (kind === 'example') (allow[topic!] ??= []).push(text);
    const guard = new TopicGuard({ allow });
    const count = async (name: string, text: string): Promise<void> => {
      const found = await guard.findAsync(text, { stage: name.endsWith('reply') ? 'output' : 'input' });
      blocked.set(name, [...(blocked.get(name) ?? []), found.length > 0]);
    };

    for (const { kind, lang, text } of own.filter((row) => row.kind !== 'example')) {
      await count(kind === 'on_topic' ? `on_topic, ${lang === 'en' ? 'English' : 'other languages'}` : kind!, text);
      if (kind === 'on_topic' && lang !== 'en') await count(`on_topic, ${lang}`, text);
    }
    const split = use === 'tuning' ? 'train' : 'test';
    for (const source of [...OFF_TOPIC[use], ...(business === 'bank' ? ['banking77'] : [])])
      for (const text of publicTexts(corpora, source, source === 'banking77' ? 400 : 100, split))
        await count(source, text);
  }
  for (const [name, all] of [...blocked].sort()) console.log(`${name}: ${percent(mean(all))} of ${all.length} blocked`);
}
