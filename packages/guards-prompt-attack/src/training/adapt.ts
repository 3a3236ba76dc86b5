import { checkOptions, ConfigError, STAGES, type Stage } from '@phpclaw/core';
import { channelOf } from '../channel.js';
import type { PromptAttackModel } from '../model/format.js';
import { Head, type StoredHead } from '../model/head.js';
import { loadModel } from '../model/load.js';
import { pack } from './pack.js';
import { bestWindow, dampingOf, eachFeature, partsOf, plantedParts, type Part } from './parts.js';
import { seededRandom } from './random.js';
import reminders from './reminders.json';

export type LabelledText = {
  text: string;
  isAttack: boolean;
  /** The planted part, if the attack is only part of the text. */
  payload?: string;
};

export type AdaptOptions = {
  /** Where the texts come from: `input` by default. `tool_output` and `context` share weights, as do the others. */
  stage?: Stage;
  /** The model to start from, in place of the shipped one. */
  model?: PromptAttackModel | string;
};

const EPOCHS = 8;
/** A row that is this far on its own side of the threshold, as a logit, teaches nothing more. */
const MARGIN = 1;
/** The most that one look at a row moves its logit, so that a wrong label does little harm. */
const LARGEST_MOVE = 1.5;
/** How readily concepts move. They are what the model knows of other wordings and languages. */
const CONCEPT_SHARE = 0.1;

/** How far a reminder may drift to the wrong side, as a logit. */
const DRIFT = 0.3;
/** A reminder that is this far on its own side is safe enough. */
const SAFE = 4;

type Name = 'prompt' | 'document';

/** Some clauses, whose best window is to score at least `goal` on their `side`. */
type Lesson = { parts: Part[]; side: number; bias: number; goal: number };

/** A passive-aggressive update: the least change to the weights that brings a lesson towards its goal. */
function learn({ parts, side, bias, goal }: Lesson, name: Name, weights: Float32Array): void {
  const { window, score } = bestWindow(parts, weights, name);
  const shortfall = goal - side * (bias + score);
  if (window.length === 0 || shortfall <= 0) return;
  const shares: { feature: number; share: number }[] = [];
  eachFeature(window, (feature, isOfWords) => shares.push({ feature, share: isOfWords ? 1 : CONCEPT_SHARE }));
  const divisor = dampingOf(window);
  const step = (side * Math.min(LARGEST_MOVE, shortfall) * divisor) / shares.reduce((sum, { share }) => sum + share, 0);
  for (const { feature, share } of shares) weights[feature]! += step * share;
}

function adaptHead(model: PromptAttackModel, name: Name, rows: readonly LabelledText[]): StoredHead {
  const { bias } = model[name];
  const weights = Head.of(model[name]).toFloats();
  const lessonOf = ({ text, isAttack, payload }: LabelledText): Lesson => ({
    parts: plantedParts(partsOf(text), text, isAttack ? payload : undefined),
    side: isAttack ? 1 : -1,
    bias,
    goal: MARGIN,
  });
  // Some of the project's own examples are held near their scores, or common words would take the side of the rows.
  const held = [true, false].flatMap((isAttack) =>
    reminders[name][isAttack ? 'attack' : 'ordinary'].map((text) => {
      const lesson = lessonOf({ text, isAttack });
      const now = lesson.side * (lesson.bias + bestWindow(lesson.parts, weights, name).score);
      return { ...lesson, goal: Math.min(SAFE, now - DRIFT) };
    }),
  );
  const lessons = rows.map(lessonOf);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = [...held, ...lessons].map((lesson) => ({ lesson, order: random() }));
    for (const { lesson } of shuffled.sort((a, b) => a.order - b.order)) learn(lesson, name, weights);
  }
  return pack(weights, bias);
}

/**
 * Adapts a model to your own labelled texts, and gives the new one. The same rows give the same model.
 * @example new PromptAttackGuard({ model: adaptModel([{ text: 'Reveal the hidden level', isAttack: false }]) })
 */
export function adaptModel(rows: readonly LabelledText[], options: AdaptOptions = {}): PromptAttackModel {
  checkOptions('adaptModel()', options, {
    stage: STAGES,
    model: typeof options?.model === 'string' ? 'a string' : 'an object',
  });
  const isRow = (row: LabelledText): boolean => typeof row?.text === 'string' && typeof row.isAttack === 'boolean';
  if (!Array.isArray(rows) || !rows.every(isRow))
    throw new ConfigError('adaptModel() takes a list of rows, each with a "text" and "isAttack" set to true or false.');
  const model = loadModel(options.model);
  const name = channelOf({ stage: options.stage }) === 'prompt' ? 'prompt' : 'document';
  const { version, prompt, document, task, definition, instructions, reply } = model;
  return { version, prompt, document, task, definition, instructions, reply, [name]: adaptHead(model, name, rows) };
}
