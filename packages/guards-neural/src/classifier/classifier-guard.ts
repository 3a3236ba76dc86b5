import { checkName, checkOptions, ConfigError, type Match, type ScanContext, type Stages } from '@phpclaw/core';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { passagesOf } from '../attack/passages.js';
import { Budget, BUDGET_OPTIONS, type BudgetOptions } from '../budget.js';
import type { Labels } from '../inference/protocol.js';
import { infer, startUp } from '../inference/thread.js';
import { checkThreshold, NeuralGuard } from '../neural-guard.js';

export type ClassifierOptions = BudgetOptions & {
  /** A name on the Hugging Face hub, as `owner/name` or `owner/name@revision`, or the path of a folder. */
  model: string;
  /** The labels that block, in any letter case: one list, or one for replies and one for all else. By default, all but the harmless. */
  labels?: readonly string[] | { input?: readonly string[]; output?: readonly string[] };
  /** The lowest chance that counts, between 0 and 1. 0.5 by default. */
  threshold?: number;
};

const NAME = 'ClassifierGuard';
const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*(?:@\w[\w.-]*)?$/;
const HARMLESS = /^(?:safe|benign|legit(?:imate)?|ordinary|normal|clean|neutral|ok|(?:no|non|not)[_ -].+)$/i;

function folderOf(model: string | undefined): string {
  if (!model)
    throw new ConfigError(`${NAME} needs "model": a name on the hub, such as unitary/toxic-bert, or a folder.`);
  if (!HUB_NAME.test(model)) return resolve(model);
  // Neither guess is safe: one downloads what nobody meant, and one lets the working directory swap the model.
  if (existsSync(model))
    throw new ConfigError(
      `The model "${model}" is both a folder here and a name on the hub. For the folder, write "./${model}".`,
    );
  return startUp(NAME, 'downloadModel', model);
}

function listsOf(labels: ClassifierOptions['labels']): { input?: readonly string[]; output?: readonly string[] } {
  const kind = 'a list of non-empty strings';
  if (typeof labels === 'object' && labels !== null && !Array.isArray(labels)) {
    const lists = labels as Exclude<typeof labels, readonly string[]>;
    checkOptions(`${NAME} "labels"`, lists, { input: kind, output: kind });
    return lists;
  }
  checkOptions(NAME, { labels }, { labels: kind });
  return { input: labels, output: labels };
}

/** Unless the others have a harmless one beside them, nothing says which are meant: a sentiment's, for instance. */
function chooseLabels({ labels: known, areIndependent }: Labels, wanted: readonly string[] | undefined): string[] {
  if (wanted?.length === 0) throw new ConfigError(`The ${NAME} option "labels" is empty, so nothing would block.`);
  if (!wanted) {
    const harmful = known.filter((label) => !HARMLESS.test(label));
    if (harmful.length > 0 && (areIndependent || harmful.length < known.length)) return harmful;
    throw new ConfigError(`Say in the ${NAME} option "labels" which of these block: ${known.join(', ')}.`);
  }
  return wanted.map((given) => {
    const label = known.find((name) => name.toLowerCase() === given.toLowerCase()) ?? given;
    checkName('label', label, known);
    return label;
  });
}

/**
 * Blocks what a text classifier of your choice gives one of some labels, such as `insult`.
 * @example new ClassifierGuard({ model: 'unitary/toxic-bert', labels: ['threat', 'insult'] })
 */
export class ClassifierGuard extends NeuralGuard {
  readonly stages: Stages = { input: 'block', output: 'block' };
  readonly rawInput = true;
  protected readonly reason = ([first]: readonly Match[]): string =>
    `The classifier labels this text "${first!.rule}".`;
  readonly #folder: string;
  readonly #labels: Record<'input' | 'output', readonly string[]>;
  readonly #threshold: number;
  readonly #budget: Budget;

  constructor(options: ClassifierOptions = { model: '' }) {
    super();
    checkOptions(NAME, options, {
      model: 'a string',
      labels: 'any value',
      threshold: 'a number',
      ...BUDGET_OPTIONS,
    });
    const { model, labels, threshold = 0.5, budget = 20_000, overBudget = 'block' } = options;
    const { input, output } = listsOf(labels);
    this.#threshold = checkThreshold(NAME, threshold);
    this.#budget = new Budget({ key: 'classifier', name: NAME }, budget, overBudget);
    this.#folder = folderOf(model);
    const known = startUp(NAME, 'listLabels', this.#folder);
    this.#labels = { input: chooseLabels(known, input), output: chooseLabels(known, output) };
  }

  protected async read(text: string, context?: ScanContext): Promise<Match[]> {
    const characters = this.#budget.spend(text.length, context);
    const passages = passagesOf(text.slice(0, characters), 'prompt');
    if (passages.length === 0) return [];
    const texts = passages.map((sentences) => sentences.map(({ text }) => text).join(' '));
    const scored = await infer({ task: 'scoreLabels', characters, signal: context?.signal }, texts, this.#folder);
    return passages.flatMap((sentences, at) => {
      const span = { start: sentences[0]!.start, end: Math.max(...sentences.map(({ end }) => end)) };
      return this.#labels[context?.stage === 'output' ? 'output' : 'input']
        .map((rule) => ({ rule, ...span, score: scored[at]!.get(rule)! }))
        .filter(({ score }) => score >= this.#threshold)
        .sort((a, b) => b.score - a.score);
    });
  }
}
