import {
  checkName,
  checkOptions,
  compilePatterns,
  ConfigError,
  GuardException,
  type Action,
  type Guard,
  type Match,
  type ScanContext,
} from '@phpclaw/core';
import { FieldNames, findValuesOf, shareFolds } from '@phpclaw/normalize';
import { allowList } from './allow-list.js';
import { findBasic } from './find-basic.js';
import { findExtended } from './find-extended.js';
import { outsideBinary } from './outside-binary.js';
import { extendedPendingFrom, pendingFrom } from './pending.js';
import { BASIC_TYPES, EXTENDED_TYPES, type PiiType, type TypeName } from './pii-type.js';
import { asGiven, decoded } from './reading.js';
import { finish, type Steps } from './steps.js';
import { creditCard } from './types/credit-card.js';
import { email } from './types/email.js';
import { iban } from './types/iban.js';
import { ipAddress } from './types/ip-address.js';
import { phone } from './types/phone.js';
import { ssn } from './types/ssn.js';

// In the order in which they are tried: a checksum or a fixed shape beats a guess from the words around.
const TYPES = [email, iban, ipAddress, creditCard, ssn, phone];
const NAMES: readonly TypeName[] = [...BASIC_TYPES, ...EXTENDED_TYPES];
const BLOCK_ONLY_IF_LISTED: readonly TypeName[] = ['iban', 'ip_address', 'person', 'address'];

/** The built-in types that a method looks for. */
type Selection = { names: ReadonlySet<string>; basic: readonly PiiType[] };

function select(names: readonly TypeName[]): Selection {
  return { names: new Set(names), basic: TYPES.filter(({ name }) => names.includes(name)) };
}

function actionsByType(actions: Readonly<Record<string, Action>>, names: readonly string[]): Map<string, Action> {
  if (actions instanceof Map) {
    throw new ConfigError(
      'The PiiDetectionGuard option "actions" must be a plain object, such as { credit_card: "redact" }.',
    );
  }
  for (const [name, action] of Object.entries(actions)) {
    checkName('PII type', name, names);
    checkName('action', action, ['block', 'redact', 'mask', 'monitor']);
  }
  return new Map(Object.entries(actions));
}

function fieldNames(fields: Readonly<Record<string, readonly string[]>>): FieldNames | undefined {
  const lists: unknown[] = Object.values(fields);
  const isName = (name: unknown): boolean => typeof name === 'string' && /\p{L}/u.test(name);
  if (fields instanceof Map || !lists.every((list) => Array.isArray(list) && list.every(isName))) {
    throw new ConfigError(
      'The PiiDetectionGuard option "fields" must give a list of names for each type, such as { member_id: ["loyalty_no"] }.',
    );
  }
  return lists.length > 0 ? new FieldNames(fields) : undefined;
}

export type PiiDetectionOptions = {
  /** When false, `scan` never blocks; `detect` and `find` still report. Defaults to true. */
  blockOnDetection?: boolean;
  /**
   * Also finds documents, accounts, codes and dates of birth, reads through escapes, and leaves versions, order numbers
   * and binary data alone. Defaults to false, unless `types` names one of those types.
   */
  extended?: boolean;
  /** The built-in types to look for. Without it, `scan` and `detect` leave out `iban` and `ip_address`. */
  types?: readonly TypeName[];
  /** By type, what to do in place of the stage's action, wherever that is `redact` or `mask`. */
  actions?: Readonly<Record<string, Action>>;
  /** Values that pass, such as your own support number. `@example.org` stands for every address there. */
  allow?: readonly string[];
  /** Patterns by type name; a built-in name replaces that type. A string is `source` or `/source/flags`. */
  customPatterns?: Readonly<Record<string, RegExp | string>>;
  /** By type, built-in or new, the names of your own keys, columns and labels. Their every value is reported. */
  fields?: Readonly<Record<string, readonly string[]>>;
  /** The error text, in which `{type}` stands for the type found. */
  messageTemplate?: string;
};

/**
 * Finds email addresses, card numbers, US social security numbers, phone numbers, IBANs and IP addresses, and
 * with `extended` what else customers send to a support desk.
 * @example new PiiDetectionGuard({ customPatterns: { staff_id: /EMP-\d{6}/ } }).detect('EMP-004211') // ['staff_id']
 */
export class PiiDetectionGuard implements Guard {
  readonly promptOnly = true;
  readonly protects = 'personal data';
  readonly rules: readonly string[];
  /** With `fields`: tells the chain which numbers and nested keys of a structure to show by that name. */
  readonly namesField: ((name: string) => boolean) | undefined;
  readonly #blocks: boolean;
  readonly #template: string;
  readonly #extended: boolean;
  readonly #found: Selection;
  readonly #blocking: Selection;
  readonly #actions: ReadonlyMap<string, Action>;
  readonly #isAllowed: ((value: string) => boolean) | undefined;
  readonly #custom: readonly (readonly [name: string, pattern: RegExp])[];
  readonly #fields: FieldNames | undefined;
  #prepared: { text: string; context: ScanContext; selection: Selection; matches: Match[] } | undefined;

  constructor(options: PiiDetectionOptions = {}) {
    checkOptions('PiiDetectionGuard', options, {
      blockOnDetection: 'true or false',
      extended: 'true or false',
      types: 'a list',
      actions: 'an object',
      allow: 'a list of non-empty strings',
      customPatterns: 'an object',
      fields: 'an object',
      messageTemplate: 'a string',
    });
    const {
      blockOnDetection = true,
      types,
      allow,
      customPatterns = {},
      fields = {},
      messageTemplate = 'PII detected: {type} found in prompt.',
    } = options;
    this.#custom = compilePatterns('PiiDetectionGuard', customPatterns);
    const names = (this.#fields = fieldNames(fields));
    this.namesField = names && ((name) => names.kindOf(name) !== undefined);
    const customTypes = [...Object.keys(customPatterns), ...Object.keys(fields)];
    this.#blocks = blockOnDetection;
    this.#template = messageTemplate;
    for (const type of types ?? []) checkName('PII type', type, NAMES);
    if (types?.length === 0 && customTypes.length === 0) {
      throw new ConfigError(
        'The PiiDetectionGuard option "types" is empty, so it would find nothing. Name a type, or remove the guard.',
      );
    }
    this.#extended = options.extended === true || EXTENDED_TYPES.some((name) => types?.includes(name));
    const wanted = (types ?? NAMES).filter((name) => !Object.hasOwn(customPatterns, name));
    this.#found = select(wanted);
    this.#blocking = types ? this.#found : select(wanted.filter((name) => !BLOCK_ONLY_IF_LISTED.includes(name)));
    this.#actions = actionsByType(options.actions ?? {}, [...NAMES, ...customTypes]);
    this.#isAllowed = allow && allowList(allow, this.#extended ? decoded : asGiven);
    this.rules = [...new Set([...(this.#extended ? NAMES : BASIC_TYPES), ...customTypes])];
  }

  scan(message: string, context?: ScanContext): void {
    const findings = this.#blocks ? this.#find(message, this.#blocking, context) : [];
    if (findings.length === 0) return;
    const reason = this.#template.split('{type}').join(this.#typesOf(findings)[0]);
    throw new GuardException(reason, { guardClass: this.constructor, findings });
  }

  find(text: string, context?: ScanContext): (Match & { action?: Action })[] {
    return this.#find(text, this.#found, context).map((match) => {
      const action = this.#actions.get(match.rule);
      return action ? { ...match, action } : match;
    });
  }

  *prepare(text: string, context: ScanContext, next: 'scan' | 'find'): Generator<undefined, void, undefined> {
    if (next === 'scan' && !this.#blocks) return;
    const selection = next === 'scan' ? this.#blocking : this.#found;
    this.#prepared = { text, context, selection, matches: yield* this.#builtIn(text, selection, context) };
  }

  /** A custom pattern or field could match anything, so with one a stream is held to its end. */
  pending(text: string): number {
    if (this.#custom.length > 0 || this.#fields) return 0;
    return this.#extended ? extendedPendingFrom(text) : pendingFrom(text);
  }

  #builtIn(text: string, { basic, names }: Selection, context?: ScanContext): Steps<Match[]> {
    return this.#extended
      ? outsideBinary(text, (readable) => findExtended(readable, basic, names, context))
      : findBasic({ view: asGiven(text), read: asGiven, field: context?.field }, basic);
  }

  #find(text: string, selection: Selection, context?: ScanContext): Match[] {
    if (typeof text !== 'string') throw new TypeError(`Guards scan a string, but got ${typeof text}.`);
    const prepared = this.#prepared;
    this.#prepared = undefined;
    const isPrepared = prepared?.text === text && prepared.context === context && prepared.selection === selection;
    const matches = isPrepared ? prepared.matches : shareFolds(() => finish(this.#builtIn(text, selection, context)));
    for (const [rule, pattern] of this.#custom) {
      for (const { 0: value, index } of text.matchAll(pattern)) {
        if (value !== '') matches.push({ rule, start: index, end: index + value.length });
      }
    }
    if (this.#fields)
      for (const match of findValuesOf(this.#fields, text, context?.fieldLabel ?? context?.field)) matches.push(match);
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
    return this.rules.filter((name) => matches.some(({ rule }) => rule === name));
  }
}
