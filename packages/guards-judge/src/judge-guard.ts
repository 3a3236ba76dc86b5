import { checkOptions, ConfigError, GuardException } from '@phpclaw/core';
import type { Guard, Match, ScanContext, Stages } from '@phpclaw/core';
import { LRUCache } from 'lru-cache';
import { moderationQuestion } from './moderation-question.js';
import { policyQuestion } from './policy-question.js';
import type { Objection, Question } from './question.js';
import { Server, type ServerOptions } from './server.js';

export type JudgeOptions = ServerOptions & {
  /** What is allowed and what is not, in plain words. */
  policy?: string;
  model?: string;
  /** Calls the server's `/moderations`, in place of a `policy`. */
  moderations?: boolean;
  /** More fields for each request, such as `{ temperature: 0 }`. */
  body?: Record<string, unknown>;
};

/** Some servers drop what does not fit their context without a word, so a long text goes in parts that overlap. */
const [PART, OVERLAP] = [6000, 300];
const LONGEST_TEXT = 50_000;
const HAS_A_WORD = /[\p{L}\p{Extended_Pictographic}]/u;

function questionFor({ policy, model, moderations, body = {} }: JudgeOptions): Question {
  if (moderations && policy === undefined) return moderationQuestion(model, body);
  if (!moderations && policy?.trim() && model) return policyQuestion(policy, model, body);
  throw new ConfigError('JudgeGuard needs either "policy" and "model", or "moderations": true.');
}

/**
 * Asks a model of your choice whether a message or a reply breaks your policy. That model sees only cleaned text.
 * @example new JudgeGuard({ policy: 'No legal advice.', baseUrl: 'http://127.0.0.1:11434/v1', model: 'qwen3:4b' })
 */
export class JudgeGuard implements Guard {
  readonly stages: Stages = { input: 'block', output: 'block' };
  readonly cleanedOnly = true;
  readonly rawInput = true;
  readonly #server: Server;
  readonly #question: Question;
  /** A chat's history comes again with every turn. */
  readonly #verdicts = new LRUCache<string, Objection[]>({
    maxSize: 2_000_000,
    sizeCalculation: (_, key) => key.length + 100,
  });

  constructor(options: JudgeOptions = { baseUrl: '' }) {
    checkOptions('JudgeGuard', options, {
      policy: 'a string',
      model: 'a string',
      moderations: 'true or false',
      body: 'an object',
      baseUrl: 'a string',
      apiKey: 'a string',
      apiKeyEnv: 'a string',
      timeoutMs: 'a positive integer',
    });
    this.#server = new Server(options);
    this.#question = questionFor(options);
  }

  async findAsync(text: string, context: ScanContext = {}): Promise<Match[]> {
    if (text.length > LONGEST_TEXT)
      throw new GuardException(`The judge reads at most ${LONGEST_TEXT} characters.`, { code: 'text_too_long' });
    const parts: Promise<Match[]>[] = [];
    for (let start = 0, end = 0; end < text.length; start = end - OVERLAP) {
      end = Math.min(start + PART, text.length);
      const span = { start, end };
      const judging = this.#judge(text.slice(start, end).toWellFormed(), context);
      parts.push(judging.then((objections) => objections.map((objection) => ({ ...objection, ...span }))));
    }
    return (await Promise.all(parts)).flat();
  }

  async scan(message: string, context?: ScanContext): Promise<void> {
    const findings = await this.findAsync(message, context);
    if (findings.length > 0)
      throw new GuardException(`The judge does not allow this text (${findings[0]!.rule}).`, {
        guardClass: this.constructor,
        findings,
      });
  }

  async #judge(text: string, { stage = 'input', signal }: ScanContext): Promise<Objection[]> {
    if (!HAS_A_WORD.test(text)) return [];
    const [question, key] = [this.#question, `${stage} ${text}`];
    const objections =
      this.#verdicts.get(key) ??
      question.objectionsIn(await this.#server.post(question.path, question.bodyFor(text, stage), signal));
    this.#verdicts.set(key, objections);
    return objections;
  }
}
