import type { Match, Stage } from '@phpclaw/core';

export type Objection = Pick<Match, 'rule' | 'score'>;

/** One way to ask a server about a text. */
export type Question = {
  path: string;
  bodyFor(text: string, stage: Stage): object;
  /** Throws if the answer holds no verdict. */
  objectionsIn(answer: unknown): Objection[];
};
