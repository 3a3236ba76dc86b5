import { checkOptions, type Match, type ScanContext, type Stages } from '@phpclaw/core';
import { decode, findEncoded, PhraseSet, type DecodedText } from '@phpclaw/normalize';
import { blank } from '../blank.js';
import { Budget, BUDGET_OPTIONS, type BudgetOptions } from '../budget.js';
import { infer, startUp } from '../inference/thread.js';
import { checkThreshold, NeuralGuard } from '../neural-guard.js';
import { joinWords } from './join-words.js';

export type NamesOptions = BudgetOptions & {
  /** The lowest score that counts, between 0 and 1. 0.5 by default; lower finds more and masks more by mistake. */
  threshold?: number;
  /** Words that are never a name or an address here, such as your products. Letter case does not count. */
  allow?: readonly string[];
};

const NAME = 'NamesGuard';
const HAS_A_WORD = /\p{L}\p{M}*\p{L}/u;
/** A value this short is read with the name of its property, which says what it is. */
const SHORT_VALUE = 80;
/** These say nothing of their value, and would make a chat's message look like a record. */
const HOLDS_ANY_TEXT = /^(?:content|text|parts|message|prompt|input|output|body)$/i;

/** A text without its escapes and binary data, and how many of its characters the model has to read. */
function readable(text: string): { decoded: DecodedText; prose: string; wanted: number; binary: number } {
  const decoded = decode(text);
  const { opaque } = findEncoded(decoded.text);
  const binary = opaque.reduce((sum, { start, end }) => sum + end - start, 0);
  const prose = blank(decoded.text, opaque);
  return { decoded, prose, wanted: HAS_A_WORD.test(prose) ? prose.length - binary : 0, binary };
}

/**
 * Finds people's names and street addresses. Products, companies and places stay.
 * @example await new NamesGuard().findAsync('hi, this is priya nair at 12 elm road')
 */
export class NamesGuard extends NeuralGuard {
  readonly stages: Stages = { input: 'mask', tool_output: 'mask' };
  readonly protects = 'personal data';
  readonly rules = ['person', 'address'];
  protected readonly reason = "The message holds a person's name or address.";
  readonly #threshold: number;
  readonly #allowed: PhraseSet | undefined;
  readonly #budget: Budget;

  constructor(options: NamesOptions = {}) {
    super();
    checkOptions(NAME, options, { threshold: 'a number', allow: 'a list of non-empty strings', ...BUDGET_OPTIONS });
    const { threshold = 0.5, allow = [], budget = 100_000, overBudget = 'block' } = options;
    this.#allowed = allow.length > 0 ? new PhraseSet(allow) : undefined;
    this.#threshold = checkThreshold(NAME, threshold);
    this.#budget = new Budget({ key: 'names', name: NAME }, budget, overBudget);
    startUp(NAME, 'tagWords', 'Hello.');
  }

  protected async read(given: string, context?: ScanContext): Promise<Match[]> {
    this.#budget.foresee((one) => readable(one).wanted, context);
    const { decoded, prose, wanted, binary } = readable(given);
    const characters = this.#budget.spend(wanted, context);
    if (characters === 0) return [];
    const text = prose.slice(0, characters + binary);

    const isLabelled = text.length <= SHORT_VALUE && !HOLDS_ANY_TEXT.test(context?.field ?? '');
    const field = isLabelled ? context?.field?.slice(0, SHORT_VALUE) : undefined;
    const [before, after] = field ? [`{"${field}": "`, '"}'] : ['', ''];
    const unallowed = this.#allowed ? blank(text, this.#allowed.find(text)) : text;
    const job = { task: 'tagWords', characters, signal: context?.signal } as const;
    const words = (await infer(job, before + text + after))
      .map((word) => ({ ...word, start: word.start - before.length, end: word.end - before.length }))
      .filter(({ start }) => start >= 0 && unallowed[start] === text[start]);
    return joinWords(text, words, this.#threshold).map((match) => ({
      ...match,
      ...decoded.span(match.start, match.end),
    }));
  }
}
