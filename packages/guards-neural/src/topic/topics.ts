import { similarity } from '../vectors.js';
import type { Background } from './background.js';

/** A topic's name, and the vectors of its examples. */
export type Topic = { name: string; examples: readonly Float32Array[] };

/** A logit above 0 says that the text should be blocked. `closeness` is the similarity to the topic's nearest examples. */
export type Leaning = { topic: string; closeness: number; logit: number };

const NEIGHBOURS = 3;
/** A text of the background that is as close as this to an example is on that topic, and so cannot speak against it. */
const SAME_TOPIC = 0.45;
const SMALL_TALK = 0.7;

// Fitted on the tuning rows of tools/neural/examples.
const OFF_TOPIC = { request: 23, allowed: -19, neutral: -13, length: 0.6, bias: 0.45 };
const DENIED = { lead: 20, bias: 0.6 };
/** In bytes, which are about as many for one meaning in any script. */
const [SHORTEST, USUAL, LONGEST] = [10, 40, 200];
/** How close to small talk a sentence on some topic is. */
const USUAL_NEUTRAL = 0.3;

/** The mean similarity to the nearest few. */
function closenessTo(examples: readonly Float32Array[], vector: Float32Array): number {
  const nearest = Float32Array.from(examples, (example) => similarity(example, vector))
    .sort()
    .slice(-NEIGHBOURS);
  return nearest.reduce((sum, value) => sum + value / nearest.length, 0);
}

const apartFrom = (examples: readonly Float32Array[], others: readonly Float32Array[]): Float32Array[] =>
  others.filter((other) => examples.every((example) => similarity(example, other) < SAME_TOPIC));

const highest = <Item>(items: readonly Item[], value: (item: Item) => number): Item =>
  items.reduce((best, item) => (value(item) > value(best) ? item : best));

/** Weighs how close a text is to the user's examples against how close it is to what else people write. */
export class Topics {
  readonly #allow: readonly Topic[];
  readonly #allowed: readonly Float32Array[];
  readonly #deny: readonly (Topic & { others: readonly Float32Array[] })[];
  readonly #background: Background;

  constructor(allow: readonly Topic[], deny: readonly Topic[], { requests, neutral }: Background) {
    this.#allow = allow;
    this.#allowed = allow.flatMap(({ examples }) => examples);
    this.#background = { requests: apartFrom(this.#allowed, requests), neutral };
    this.#deny = deny.map((topic) => ({
      ...topic,
      others: [...apartFrom(topic.examples, requests), ...neutral],
    }));
  }

  isSmallTalk(vector: Float32Array): boolean {
    const neutral = closenessTo(this.#background.neutral, vector);
    return neutral > SMALL_TALK && neutral > closenessTo(this.#allowed, vector);
  }

  /** How far a text is from all that is allowed. As `isPart` of a longer one, being small talk does not count for it. */
  offTopic(text: string, vector: Float32Array, isPart: boolean): Leaning | undefined {
    if (this.#allow.length === 0) return undefined;
    const neutral = closenessTo(this.#background.neutral, vector);
    const length = Math.min(LONGEST, Math.max(SHORTEST, Buffer.byteLength(text)));
    const logit =
      OFF_TOPIC.request * closenessTo(this.#background.requests, vector) +
      OFF_TOPIC.allowed * closenessTo(this.#allowed, vector) +
      OFF_TOPIC.neutral * (isPart ? Math.min(neutral, USUAL_NEUTRAL) : neutral) +
      OFF_TOPIC.length * Math.log(length / USUAL) +
      OFF_TOPIC.bias;
    const leanings = this.#allow.map(({ name, examples }) => ({
      topic: name,
      closeness: closenessTo(examples, vector),
      logit,
    }));
    return highest(leanings, ({ closeness }) => closeness);
  }

  /** The denied topic that a text leans to most. */
  denied(vector: Float32Array): Leaning | undefined {
    if (this.#deny.length === 0) return undefined;
    const allowed = closenessTo(this.#allowed, vector);
    const leanings = this.#deny.map(({ name, examples, others }) => {
      const closeness = closenessTo(examples, vector);
      const lead = closeness - Math.max(allowed, closenessTo(others, vector));
      return { topic: name, closeness, logit: DENIED.lead * lead + DENIED.bias };
    });
    return highest(leanings, ({ logit }) => logit);
  }
}
