import type { Reading } from './reading.js';

export type Span = readonly [start: number, end: number];

export const BASIC_TYPES = ['email', 'credit_card', 'ssn', 'phone', 'iban', 'ip_address'] as const;
export const EXTENDED_TYPES = [
  'national_id',
  'health_number',
  'passport',
  'driving_licence',
  'date_of_birth',
  'bank_account',
  'card_security_code',
  'pin',
  'person',
  'address',
] as const;

export type TypeName = (typeof BASIC_TYPES)[number] | (typeof EXTENDED_TYPES)[number];

/** A basic kind of personal data. It reads folded text, and only where there is an anchor. */
export type PiiType = {
  name: TypeName;
  /** `number` is the first digit of a group that opens a long number, an IBAN or a dotted quad. */
  anchor: 'at-sign' | 'number' | 'number or colon';
  /** The value at or around this anchor, if there is one. */
  read(text: string, anchor: number, reading: Reading): Span | undefined;
  /** Its shape is its only evidence, so groups that stand apart like table columns do not count. */
  singleSpaced?: boolean;
};
