import { checkOptions, ConfigError, MatchingGuard, type Match, type ScanContext } from '@phpclaw/core';
import { compileCustomPattern } from './custom-pattern.js';
import { findBuiltIn } from './find-built-in.js';
import type { PiiType } from './pii-type.js';
import { creditCard } from './types/credit-card.js';
import { email } from './types/email.js';
import { phone } from './types/phone.js';
import { ssn } from './types/ssn.js';

const TYPES = [email, creditCard, ssn, phone];

export type PiiDetectionOptions = {
  /** When false, `scan` never blocks; `detect` and `find` still report. Defaults to true. */
  blockOnDetection?: boolean;
  /** Patterns by type name; a built-in name replaces that type. A string is `source` or `/source/flags`. */
  customPatterns?: Readonly<Record<string, RegExp | string>>;
  /** The error text, in which `{type}` stands for the type found. */
  messageTemplate?: string;
};

/**
 * Finds email addresses, card numbers, US social security numbers and phone numbers.
 * @example new PiiDetectionGuard({ customPatterns: { staff_id: /EMP-\d{6}/ } }).detect('EMP-004211') // ['staff_id']
 */
export class PiiDetectionGuard extends MatchingGuard {
  readonly promptOnly = true;
  readonly #blocks: boolean;
  readonly #template: string;
  readonly #builtIn: readonly PiiType[];
  readonly #custom: readonly (readonly [name: string, pattern: RegExp])[];
  readonly #names: readonly string[];

  constructor(options: PiiDetectionOptions = {}) {
    super();
    checkOptions('PiiDetectionGuard', options, {
      blockOnDetection: 'true or false',
      customPatterns: 'an object',
      messageTemplate: 'a string',
    });
    const {
      blockOnDetection = true,
      customPatterns = {},
      messageTemplate = 'PII detected: {type} found in prompt.',
    } = options;
    if (customPatterns instanceof RegExp || customPatterns instanceof Map) {
      throw new ConfigError(
        'The PiiDetectionGuard option "customPatterns" must be a plain object, such as { staff_id: /EMP-\\d+/ }.',
      );
    }
    this.#blocks = blockOnDetection;
    this.#template = messageTemplate;
    this.#builtIn = TYPES.filter(({ name }) => !Object.hasOwn(customPatterns, name));
    this.#custom = Object.entries(customPatterns).map(([name, pattern]) => [name, compileCustomPattern(name, pattern)]);
    this.#names = [...new Set([...TYPES.map(({ name }) => name), ...Object.keys(customPatterns)])];
  }

  override scan(message: string, context?: ScanContext): void {
    if (this.#blocks) super.scan(message, context);
  }

  find(text: string): Match[] {
    const matches = findBuiltIn(text, this.#builtIn);
    for (const [rule, pattern] of this.#custom) {
      for (const { 0: value, index } of text.matchAll(pattern)) {
        if (value !== '') matches.push({ rule, start: index, end: index + value.length });
      }
    }
    return matches.sort((a, b) => a.start - b.start);
  }

  /** The types in the text, each once: built-in types first, then custom ones in the order given. */
  detect(text: string): string[] {
    if (typeof text !== 'string') throw new TypeError(`detect() takes a string, but got ${typeof text}.`);
    return this.#typesOf(this.find(text));
  }

  protected reason(matches: readonly Match[]): string {
    return this.#template.split('{type}').join(this.#typesOf(matches)[0]);
  }

  #typesOf(matches: readonly Match[]): string[] {
    return this.#names.filter((name) => matches.some(({ rule }) => rule === name));
  }
}
