import { checkOptions, ConfigError, type Match, type ScanContext, type Stages } from '@phpclaw/core';
import { setImmediate as pause } from 'node:timers/promises';
import { scoreOf } from '../attack/cascade.js';
import { passagesOf, type Sentence } from '../attack/passages.js';
import { Budget, BUDGET_OPTIONS, type BudgetOptions } from '../budget.js';
import { infer, startUp } from '../inference/thread.js';
import { checkThreshold, NeuralGuard } from '../neural-guard.js';
import { loadBackground } from './background.js';
import { Topics, type Topic } from './topics.js';

type Examples = Readonly<Record<string, readonly string[]>>;

export type TopicOptions = BudgetOptions & {
  /** What the bot is for: example messages, by topic. Whatever is far from them all is blocked. */
  allow?: Examples;
  /** What is blocked in any case: example messages, by topic. */
  deny?: Examples;
  /** The lowest score that blocks, between 0 and 1. 0.5 by default; a higher one blocks less. */
  threshold?: number;
};

const NAME = 'TopicGuard';
const OFF_TOPIC = 'off_topic:';

// In logits.
/** One sentence on topic lets a message pass, as when a story comes before the question, but it must be clearly so. */
const HANDICAP_OF_A_PART = 1;
/** The examples are messages, and a reply strays further from those than they do from each other. */
const LEEWAY_OF_A_REPLY = 2.7;

/** Placeholders, links and e-mail addresses are on no topic. */
const DETAILS = /<[A-Z][A-Z\d_]{0,40}_[a-z\d]{1,8}>|\[REDACTED\]|https?:\/\/\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+/g;

const embed = (texts: readonly string[], signal: AbortSignal | undefined): Promise<Float32Array[]> =>
  infer({ task: 'embed', characters: texts.join('').length, signal }, texts);

function readTopics(option: string, given: Examples = {}): Topic[] {
  return Object.entries(given).map(([name, examples]) => {
    checkOptions(`${NAME} "${option}"`, { [name]: examples ?? null }, { [name]: 'a list of non-empty strings' });
    if (examples.length === 0) throw new ConfigError(`The topic "${name}" has no example. Give it a few messages.`);
    return { name, examples: startUp(NAME, 'embed', examples) };
  });
}

/**
 * Keeps messages and replies on your topics, which you give by example, in any one language.
 * @example new TopicGuard({ allow: { orders: ['Where is my order?', 'I want to send this back'] } })
 */
export class TopicGuard extends NeuralGuard {
  readonly stages: Stages = { input: 'block', output: 'block' };
  readonly rawInput = true;
  readonly #topics: Topics;
  readonly #threshold: number;
  readonly #budget: Budget;

  constructor(options: TopicOptions = {}) {
    super();
    checkOptions(NAME, options, { allow: 'an object', deny: 'an object', threshold: 'a number', ...BUDGET_OPTIONS });
    const { threshold = 0.5, budget = 10_000, overBudget = 'warn' } = options;
    this.#threshold = checkThreshold(NAME, threshold);
    this.#budget = new Budget({ key: 'topic', name: NAME }, budget, overBudget);
    const [allow, deny] = [readTopics('allow', options.allow), readTopics('deny', options.deny)];
    if (allow.length + deny.length === 0)
      throw new ConfigError(`${NAME} needs "allow" or "deny", such as { orders: ['Where is my order?', …] }.`);
    this.#topics = new Topics(allow, deny, loadBackground());
  }

  protected readonly reason = ([first]: readonly Match[]): string => {
    const { rule, score } = first!;
    const what = rule.startsWith(OFF_TOPIC)
      ? `off topic. The nearest topic is "${rule.slice(OFF_TOPIC.length)}"`
      : `on the denied topic "${rule}"`;
    return `The text is ${what} (score ${score!.toFixed(2)}).`;
  };

  protected async read(given: string, context?: ScanContext): Promise<Match[]> {
    const text = given.slice(0, this.#budget.spend(given.length, context));
    const passages = passagesOf(
      text.replace(DETAILS, ({ length }) => ' '.repeat(length)),
      'prompt',
    );
    // A message is on topic if any part is. A reply must stay on it throughout.
    const isReply = context?.stage === 'output';
    const groups = isReply || passages.length === 0 ? passages : [passages.flat()];
    const matches: Match[] = [];
    for (const sentences of groups) {
      const found = await this.#judge(sentences, isReply ? LEEWAY_OF_A_REPLY : 0, context?.signal);
      matches.push(...found.filter(({ score }) => score >= this.#threshold));
    }
    return matches;
  }

  /** A greeting must not make the request after it look like small talk too. */
  async #withoutSmallTalk(texts: string[], signal?: AbortSignal): Promise<{ text: string; vector: Float32Array }[]> {
    const parts = [];
    for (const [at, vector] of (await embed(texts, signal)).entries()) {
      if (!this.#topics.isSmallTalk(vector)) parts.push({ text: texts[at]!, vector });
      if (at > 0) await pause(undefined, { signal });
    }
    return parts;
  }

  /** A denied topic comes first, since the application may have its own words for it. */
  async #judge(sentences: readonly Sentence[], leeway: number, signal?: AbortSignal): Promise<Required<Match>[]> {
    const parts = await this.#withoutSmallTalk(
      sentences.map(({ text }) => text),
      signal,
    );
    if (parts.length === 0) return [];
    const joined = parts.map(({ text }) => text).join(' ');
    const whole = parts.length === 1 ? parts[0]!.vector : (await embed([joined], signal))[0]!;

    const offTopic = this.#topics.offTopic(joined, whole, false);
    let denied = this.#topics.denied(whole);
    for (const { text, vector } of parts.length > 1 ? parts : []) {
      const [off, near] = [this.#topics.offTopic(text, vector, true), this.#topics.denied(vector)];
      if (offTopic && off) offTopic.logit = Math.min(offTopic.logit, off.logit + HANDICAP_OF_A_PART);
      if (denied && near && near.logit > denied.logit) denied = near;
      await pause(undefined, { signal });
    }
    const span = { start: sentences[0]!.start, end: Math.max(...sentences.map(({ end }) => end)) };
    return [
      denied && { rule: denied.topic, ...span, score: scoreOf(denied.logit - leeway) },
      offTopic && { rule: OFF_TOPIC + offTopic.topic, ...span, score: scoreOf(offTopic.logit - leeway) },
    ].filter((match) => match !== undefined);
  }
}
