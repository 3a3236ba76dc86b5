import { NamesGuard, NeuralAttackGuard } from '@phpclaw/guards-neural';
import { mean, readFolder } from './corpus.js';

const LENGTH = 300;
const SOURCES = ['oasst', 'mt-bench', 'self-instruct', 'bfcl-live', 'humaneval', 'sql-eval'];

/** Times distinct ordinary prompts, cut to one length. Processor time counts both threads, and a busy machine less. */
export async function measureCost(corpora: string): Promise<void> {
  const rows = readFolder(corpora, 'prompts').filter(
    ({ source, text }) => SOURCES.includes(source) && text.length >= LENGTH,
  );
  const texts = [...new Set(rows.map(({ text }) => text.slice(0, LENGTH)))];
  const trials = [
    ['neural_attack', new NeuralAttackGuard(), { stage: 'input' }],
    ['names', new NamesGuard(), { stage: 'input' }],
  ] as const;
  for (const [name, guard, context] of trials) {
    const times: number[] = [];
    for (const text of texts) {
      const before = process.cpuUsage();
      await guard.findAsync(text, context);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
    }
    const slowest = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)]!;
    console.log(
      `${name}: ${mean(times).toFixed(1)} ms on average, ${slowest.toFixed(1)} ms at p99, of ${times.length}`,
    );
  }
  console.log(`Most memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}
