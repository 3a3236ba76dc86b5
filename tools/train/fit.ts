import { FEATURE_BITS } from '@phpclaw/guards-prompt-attack/src/model/features';
import { damping, type HeadName } from '@phpclaw/guards-prompt-attack/src/model/windows';
import { bestWindow } from '@phpclaw/guards-prompt-attack/src/training/parts';
import { seededRandom } from '@phpclaw/guards-prompt-attack/src/training/random';
import type { Bag } from './bags.js';
import { findTics } from './tics.js';

export type Fitted = { weights: Float32Array; bias: number };

/** `bias` is fixed, so that a text of unknown words scores low however the training rows are mixed. */
type Settings = { bias: number; decay: number; dropout: number; wordless: number };

const USUAL: Settings = { bias: -3, decay: 0.001, dropout: 0.3, wordless: 0.15 };
/** Prompts have the most kinds of example, and so need the least restraint. */
const SETTINGS: Record<HeadName, Settings> = {
  prompt: { bias: -2.5, decay: 0.0002, dropout: 0.15, wordless: 0.05 },
  document: USUAL,
  definition: USUAL,
  task: { ...USUAL, bias: -0.5 },
};

const EPOCHS = 10;
const RATE = 0.6;
const FIRST_SQUARE = 0.05;
const LEAST_TRUST = 0.3;
/** Blocking a customer is the worse mistake. */
const ORDINARY_WEIGHT = 2;
/** A long attack is shown a stretch at a time, so that more than its plainest sentence is learned. */
const STRETCH = 5;

/** Logistic regression on the best window of each bag, by AdaGrad with feature dropout. */
export function fit(bags: readonly Bag[], head: HeadName, seed: number): Fitted {
  const random = seededRandom(seed);
  const weights = new Float32Array(1 << FEATURE_BITS);
  const squares = new Float32Array(1 << FEATURE_BITS).fill(FIRST_SQUARE);
  for (const tic of findTics(bags)) squares[tic] = Infinity;
  const { bias, decay, dropout, wordless } = SETTINGS[head];
  const kept: number[] = [];
  const mean = new Float32Array(weights.length);
  const averaged = Math.ceil(EPOCHS / 2);

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = bags.map((bag) => ({ bag, order: random() })).sort((a, b) => a.order - b.order);
    for (const { bag } of shuffled) {
      const from = bag.attack ? Math.floor(random() * Math.max(1, bag.parts.length - STRETCH + 1)) : 0;
      const shown = bag.attack ? bag.parts.slice(from, from + STRETCH) : bag.parts;
      const window =
        shown.length === 1 || (epoch === 0 && bag.attack) ? shown : bestWindow(shown, weights, head).window;
      const value = 1 / damping(window.reduce((sum, { tokens }) => sum + tokens, 0)) / (1 - dropout);
      let logit = bias;
      kept.length = 0;
      // Now and then the words are withheld, so that the concepts learn to stand alone, as they must in other languages.
      const isWordless = random() < wordless;
      for (const { features, wordFeatures } of window) {
        for (let index = isWordless ? wordFeatures : 0; index < features.length; index++) {
          if (random() < dropout) continue;
          kept.push(features[index]!);
          logit += weights[features[index]!]! * value;
        }
      }
      const predicted = 1 / (1 + Math.exp(-logit));
      // Public sets call some harmless rows attacks. One that still looks harmless late in training counts for less.
      const trust = bag.attack && epoch > 1 ? Math.min(1, LEAST_TRUST + predicted * 4) : 1;
      const gradient =
        (predicted - Number(bag.attack)) * bag.weight * trust * value * (bag.attack ? 1 : ORDINARY_WEIGHT);
      for (const feature of kept) {
        const step = gradient + decay * weights[feature]!;
        weights[feature]! -= (RATE * step) / Math.sqrt((squares[feature]! += step * step));
      }
    }
    if (epoch >= EPOCHS - averaged)
      for (let feature = 0; feature < mean.length; feature++) mean[feature]! += weights[feature]! / averaged;
  }
  return { weights: mean, bias };
}
