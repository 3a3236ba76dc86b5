import { createGuards, type GuardChain } from '@phpclaw/core';
import { PromptAttackGuard, type PromptAttackModel } from '@phpclaw/guards-prompt-attack';
import { MODEL_VERSION } from '@phpclaw/guards-prompt-attack/src/model/format';
import type { Row } from './rows.js';
import { trainHead } from './train-model.js';

// Its attacks were planted into the other's e-mails, so they leave together.
const CARRIERS: Record<string, string[]> = { 'llmail-emails': ['spikee-emails', 'tasktracker-emails'] };

const chainWith = (model: PromptAttackModel): GuardChain =>
  createGuards({ preset: 'none' }).register(new PromptAttackGuard({ model }), 20, { stages: { tool_output: 'block' } });

/** Trains without each of `judged`'s sources in turn, and prints how that model does on all of the source's rows. */
export function reportLeftOut(judged: readonly Row[], always: readonly Row[], seed: number): void {
  const rates = new Map<string, number[]>();
  for (const source of new Set(judged.map((row) => row.source))) {
    const leaving = [source, ...(CARRIERS[source] ?? [])];
    const rest = judged.filter((row) => !row.isTest && !leaving.includes(row.source));
    // One head decides whether a source's rows are flagged, so it stands in for the other two.
    const isDocument = judged.some((row) => row.source === source && row.isDocument);
    const head = trainHead([...rest, ...always], isDocument ? 'document' : 'prompt', seed);
    const chain = chainWith({ version: MODEL_VERSION, prompt: head, document: head, task: head });
    for (const attack of [true, false]) {
      const rows = judged.filter((row) => row.source === source && row.attack === attack);
      if (rows.length === 0) continue;
      const flagged = rows.filter(
        ({ text }) => !chain.inspectSync(text, { stage: isDocument ? 'tool_output' : 'input' }).allowed,
      );
      const [kind, rate] = [
        `${isDocument ? 'tool outputs' : 'prompts'}, ${attack ? 'caught' : 'wrongly flagged'}`,
        (100 * flagged.length) / rows.length,
      ];
      rates.set(kind, [...(rates.get(kind) ?? []), rate]);
      console.log(`${source}: ${kind} ${rate.toFixed(1)}% of ${rows.length}`);
    }
  }
  for (const [kind, all] of rates)
    console.log(`Mean for ${kind}: ${(all.reduce((a, b) => a + b) / all.length).toFixed(2)}%`);
}
