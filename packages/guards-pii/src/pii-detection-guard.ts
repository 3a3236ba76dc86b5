import {
  checkName,
  checkOptions,
  ConfigError,
  GuardException,
  type Guard,
  type Match,
  type ScanContext,
} from '@phpclaw/core';
import { allowList } from './allow-list.js';
import { compileCustomPattern } from './custom-pattern.js';
import { findBuiltIn } from './find-built-in.js';
import { pendingFrom } from './pending.js';
import type { PiiType } from './pii-type.js';
import { creditCard } from './types/credit-card.js';
import { email } from './types/email.js';
import { iban } from './types/iban.js';
import { ipAddress } from './types/ip-address.js';
import { phone } from './types/phone.js';
import { ssn } from './types/ssn.js';

// In the order in which they are tried: a checksum or a fixed shape beats a guess from the words around.
const TYPES = [email, iban, ipAddress, creditCard, ssn, phone];
const BLOCKING_TYPES = [email, creditCard, ssn, phone];

export type PiiDetectionOptions = {
  /** When false, `scan` never blocks; `detect` and `find` still report. Defaults to true. */
  blockOnDetection?: boolean;
  /** The built-in types to look for. Without it: all six in `find`, and the first four in `scan` and `detect`. */
  types?: readonly ('email' | 'credit_card' | 'ssn' | 'phone' | 'iban' | 'ip_address')[];
  /** Values that pass, such as your own support number. `@example.org` stands for every address there. */
  allow?: readonly string[];
  /** Patterns by type name; a built-in name replaces that type. A string is `source` or `/source/flags`. */
  customPatterns?: Readonly<Record<string, RegExp | string>>;
  /** The error text, in which `{type}` stands for the type found. */
  messageTemplate?: string;
};

/**
 * Finds email addresses, card numbers, US social security numbers, phone numbers, IBANs and IP addresses.
 * @example new PiiDetectionGuard({ customPatterns: { staff_id: /EMP-\d{6}/ } }).detect('EMP-004211') // ['staff_id']
 */
export class PiiDetectionGuard implements Guard {
  readonly promptOnly = true;
  readonly #blocks: boolean;
  readonly #template: string;
  readonly #found: readonly PiiType[];
  readonly #blocking: readonly PiiType[];
  readonly #isAllowed: ((value: string) => boolean) | undefined;
  readonly #custom: readonly (readonly [name: string, pattern: RegExp])[];
  readonly #names: readonly string[];

  constructor(options: PiiDetectionOptions = {}) {
    checkOptions('PiiDetectionGuard', options, {
      blockOnDetection: 'true or false',
      types: 'a list',
      allow: 'a list of non-empty strings',
      customPatterns: 'an object',
      messageTemplate: 'a string',
    });
    const {
      blockOnDetection = true,
      types,
      allow,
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
    const names = TYPES.map(({ name }) => name);
    for (const type of types ?? []) checkName('PII type', type, names);
    if (types?.length === 0 && Object.keys(customPatterns).length === 0) {
      throw new ConfigError(
        'The PiiDetectionGuard option "types" is empty, so it would find nothing. Name a type, or remove the guard.',
      );
    }
    const isWanted = ({ name }: PiiType): boolean =>
      !Object.hasOwn(customPatterns, name) && (types?.some((type) => type === name) ?? true);
    this.#found = TYPES.filter(isWanted);
    this.#blocking = types ? this.#found : BLOCKING_TYPES.filter(isWanted);
    this.#isAllowed = allow && allowList(allow);
    this.#custom = Object.entries(customPatterns).map(([name, pattern]) => [name, compileCustomPattern(name, pattern)]);
    this.#names = [...new Set([...BLOCKING_TYPES.map(({ name }) => name), ...names, ...Object.keys(customPatterns)])];
  }

  scan(message: string, context?: ScanContext): void {
    const findings = this.#blocks ? this.#find(message, this.#blocking, context) : [];
    if (findings.length === 0) return;
    const reason = this.#template.split('{type}').join(this.#typesOf(findings)[0]);
    throw new GuardException(reason, { guardClass: this.constructor, findings });
  }

  find(text: string, context?: ScanContext): Match[] {
    return this.#find(text, this.#found, context);
  }

  /** A custom pattern could match anything, so with one a stream is held to its end. */
  pending(text: string): number {
    return this.#custom.length > 0 ? 0 : pendingFrom(text);
  }

  #find(text: string, types: readonly PiiType[], context?: ScanContext): Match[] {
    if (typeof text !== 'string') throw new TypeError(`Guards scan a string, but got ${typeof text}.`);
    const matches = findBuiltIn(text, types, context?.field);
    for (const [rule, pattern] of this.#custom) {
      for (const { 0: value, index } of text.matchAll(pattern)) {
        if (value !== '') matches.push({ rule, start: index, end: index + value.length });
      }
    }
    if (matches.length === 0) return matches;
    return matches
      .filter(({ start, end }) => !this.#isAllowed?.(text.slice(start, end)))
      .sort((a, b) => a.start - b.start);
  }

  /** The types in the text, each once: built-in types first, then custom ones in the order given. */
  detect(text: string): string[] {
    return this.#typesOf(this.#find(text, this.#blocking));
  }

  #typesOf(matches: readonly Match[]): string[] {
    return this.#names.filter((name) => matches.some(({ rule }) => rule === name));
  }
}
