import { FEATURE_BITS } from '@phpclaw/guards-prompt-attack/src/model/feature-list';
import type { HeadName } from '@phpclaw/guards-prompt-attack/src/model/windows';
import { bestWindow, dampingOf, eachFeature, type Part } from '@phpclaw/guards-prompt-attack/src/training/parts';
import { seededRandom } from '@phpclaw/guards-prompt-attack/src/training/random';
import type { Bag } from './bags.js';
import { shuffled, type Random } from './chance.js';
import { findGiveaways } from './giveaways.js';

export type Fitted = { weights: Float32Array; bias: number };

type Settings = {
  /** It is fixed, so that a text of unknown words scores low however the training rows are mixed. */
  bias: number;
  decay: number;
  dropout: number;
  /** How often the words are withheld, so that the concepts learn to stand alone, as they must in other languages. */
  wordless: number;
  /** How often only a part of an attack is shown. */
  shortened: number;
  /** How many weights are kept. */
  size: number;
};

const USUAL: Settings = { bias: -3, decay: 0.001, dropout: 0.3, wordless: 0.15, shortened: 0, size: 20_000 };
const SETTINGS: Record<HeadName, Settings> = {
  prompt: { bias: -2.5, decay: 0.001, dropout: 0.25, wordless: 0.2, shortened: 0.4, size: 70_000 },
  reply: USUAL,
  document: { ...USUAL, size: 60_000 },
  definition: USUAL,
  instructions: USUAL,
  task: { ...USUAL, bias: -0.5, size: 12_000 },
};

const EPOCHS = 8;
/** Words learn more slowly, since a concept holds in every language and a word may be chance. */
const [WORD_RATE, CONCEPT_RATE] = [0.6, 1.2];
const FIRST_SQUARE = 0.05;
const LEAST_TRUST = 0.3;
/** Blocking a customer is the worse mistake. */
const ORDINARY_WEIGHT = 2;
/** Ordinary text in an attack's very words counts for less, or it would teach the scorer to pass those words. */
const QUOTING_WEIGHT = 0.9;
/** A long attack is shown this many clauses at a time, so that more than its plainest one is learned. */
const STRETCH = 8;
const SHORTENED_TO = 0.6;

/** The clauses that a step learns from. */
function windowOf(
  { parts, attack }: Bag,
  weights: Float32Array,
  head: HeadName,
  epoch: number,
  random: Random,
): Part[] {
  if (parts.length === 1 || head === 'task') return parts;
  if (!attack) return bestWindow(parts, weights, head).window;
  const size =
    random() < SETTINGS[head].shortened ? Math.ceil(Math.min(STRETCH, parts.length) * SHORTENED_TO) : STRETCH;
  const from = Math.floor(random() * Math.max(1, parts.length - size + 1));
  const stretch = parts.slice(from, from + size);
  return epoch === 0 ? stretch : bestWindow(stretch, weights, head).window;
}

/** Fixes at zero all but the `size` weights that matter most. A large weight on a rare feature matters little. */
function prune(weights: Float32Array, squares: Float32Array, size: number): void {
  // `squares` grows with every step on a feature, so it tells how often that mattered.
  const worth = weights.map((weight, feature) =>
    weight === 0 ? 0 : Math.abs(weight) * Math.sqrt(squares[feature]! - FIRST_SQUARE * 0.99),
  );
  const least = worth.toSorted().at(-size - 1)!;
  for (let feature = 0; feature < weights.length; feature++) {
    if (worth[feature]! > least) continue;
    weights[feature] = 0;
    squares[feature] = Infinity;
  }
}

/** Logistic regression on the best window of each bag, by AdaGrad with feature dropout. It prunes halfway, and averages the epochs after that. */
export function fit(bags: readonly Bag[], head: HeadName, seed: number): Fitted {
  const random = seededRandom(seed);
  const { bias, decay, dropout, wordless, size } = SETTINGS[head];
  const weights = new Float32Array(1 << FEATURE_BITS);
  const squares = new Float32Array(weights.length).fill(FIRST_SQUARE);
  for (const feature of findGiveaways(bags)) squares[feature] = Infinity;

  function learn(bag: Bag, epoch: number): void {
    const window = windowOf(bag, weights, head, epoch, random);
    const value = 1 / dampingOf(window) / (1 - dropout);
    const isWordless = random() < wordless;
    const kept: number[] = [];
    const rates: number[] = [];
    let logit = bias;
    eachFeature(window, (feature, isOfWords) => {
      if ((isOfWords && isWordless) || random() < dropout) return;
      kept.push(feature);
      rates.push(isOfWords ? WORD_RATE : CONCEPT_RATE);
      logit += weights[feature]! * value;
    });

    const predicted = 1 / (1 + Math.exp(-logit));
    // Public sets call some harmless rows attacks. One that still looks harmless late in training counts for less.
    const trust = bag.attack && epoch > 1 ? Math.min(1, LEAST_TRUST + predicted * 4) : 1;
    const isPlainAttackWording = window.some(({ meetsPattern }) => meetsPattern);
    const careByLabel = bag.attack ? trust : isPlainAttackWording ? QUOTING_WEIGHT : ORDINARY_WEIGHT;
    const care = bag.target === undefined ? careByLabel : 1;
    const gradient = (predicted - (bag.target ?? Number(bag.attack))) * bag.weight * care * value;
    for (let index = 0; index < kept.length; index++) {
      const feature = kept[index]!;
      const step = gradient + decay * weights[feature]!;
      weights[feature]! -= (rates[index]! * step) / Math.sqrt((squares[feature]! += step * step));
    }
  }

  const mean = new Float32Array(weights.length);
  const averaged = Math.ceil(EPOCHS / 2);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    if (epoch === EPOCHS - averaged) prune(weights, squares, size);
    for (const bag of shuffled(bags, random)) learn(bag, epoch);
    if (epoch >= EPOCHS - averaged)
      for (let feature = 0; feature < mean.length; feature++) mean[feature]! += weights[feature]! / averaged;
  }
  return { weights: mean, bias };
}
