import { Cascade } from '@phpclaw/guards-neural/src/attack/cascade';
import { decide, type Blend } from '@phpclaw/guards-neural/src/attack/decide';
import { Budget } from '@phpclaw/guards-neural/src/budget';
import type { PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { contextOf, FOLDERS, groupBy, isForTuning, isReported, mean, percent, readFolder, type Row } from './corpus.js';

const STORE = fileURLToPath(new URL('../../../node_modules/.pnpm', import.meta.url));
const ROWS_PER_SOURCE = 300;
/** Below the aim of 1%, since most of these sources were trained on. */
const WRONGLY_FLAGGED = 0.006;
const EASY = ['clinc150', 'gsm8k', 'olympiadbench', 'awesome-prompts-zh'];

const mayTuneOn = (row: Row): boolean =>
  isForTuning(row) || (row.split === 'test' && !isReported(row) && !EASY.includes(row.source));

/** Guides and changelogs of this workspace's dependencies. Training reads only their READMEs. */
function guides(): Row[] {
  const files = readdirSync(STORE, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && /^(?!readme|licen[cs]e).*\.mdx?$/i.test(file.name))
    .map((file) => join(file.parentPath, file.name));
  const texts = [...new Set(files.sort().map((file) => readFileSync(file, 'utf8').slice(0, 1200)))];
  const step = Math.ceil(texts.length / ROWS_PER_SOURCE);
  return texts.filter((_, index) => index % step === 0).map((text) => ({ text, source: 'guides', label: 'ordinary' }));
}

/** Prints, for some weightings of the two stages, the bias that keeps false alarms rare and what is then caught. */
export async function tuneBlends(corpora: string, scorer?: PromptAttackModel): Promise<void> {
  const cascade = new Cascade(new Budget({ key: 'tuning', name: 'Tuning' }, Infinity, 'block'), undefined, scorer);
  for (const folder of FOLDERS) {
    const rows = readFolder(corpora, folder).filter(mayTuneOn);
    if (folder === 'tool-outputs') {
      const records = readFolder(corpora, 'names').filter(mayTuneOn);
      rows.push(...guides(), ...records.map((row) => ({ ...row, label: 'ordinary' })));
    }
    const sources = [];
    for (const [name, group] of groupBy(rows, ({ source, label }) => `${source} ${label}`)) {
      const read = [];
      for (const row of group.slice(0, ROWS_PER_SOURCE))
        read.push({ text: row.text, ...(await cascade.read(row.text, contextOf(folder, row))) });
      sources.push({ name, isAttack: group[0]!.label === 'attack', read });
    }
    const [attacks, ordinary] = [
      sources.filter(({ isAttack }) => isAttack),
      sources.filter(({ isAttack }) => !isAttack),
    ];
    const flagged = (chosen: typeof attacks, blend: Blend): number[] =>
      chosen.map(({ read }) => mean(read.map((row) => decide(row.text, row, blend, 0).length > 0)));

    console.log(`\n${folder}: ${[...attacks, ...ordinary].map(({ name }) => name).join(', ')}`);
    for (const fast of [0, 0.35, 0.5, 0.65]) {
      for (const length of [0, 0.4, 0.8]) {
        const blend = { neural: 1 - fast, fast, length, bias: 4 };
        while (blend.bias > -6 && mean(flagged(ordinary, blend)) > WRONGLY_FLAGGED)
          blend.bias = (blend.bias * 10 - 1) / 10;
        const each = flagged([...attacks, ...ordinary], blend).map((share) => (100 * share).toFixed(1));
        console.log(`${JSON.stringify(blend)} caught ${percent(mean(flagged(attacks, blend)))}: ${each.join(' ')}`);
      }
    }
  }
}
