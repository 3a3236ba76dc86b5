import { passesLuhn } from '../check-digits.js';
import { DASHES, digitsOf, matchAt, standsAlone } from '../numbers.js';
import type { PiiType } from '../pii-type.js';

const ISSUERS: readonly (readonly [prefix: RegExp, lengths: readonly number[]])[] = [
  [/^4/, [13, 16, 19]], // Visa
  [/^(?:5[1-5]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720)/, [16]], // Mastercard
  [/^3[47]/, [15]], // American Express
  [/^3(?:0[0-59]|[689])/, [14, 16, 17, 18, 19]], // Diners Club
  [/^(?:35|220[0-5]|8[12])/, [16, 17, 18, 19]], // JCB, Mir, UnionPay, RuPay
  [/^(?:2131|1800)/, [15]], // older JCB
  [/^(?:5[06-9]|6|0604)/, [12, 13, 14, 15, 16, 17, 18, 19]], // Maestro, Discover, UnionPay
  [/^(?:9792|8600|9860)/, [16]], // Troy, UzCard, Humo
];

const SEPARATOR = `(?:[ .${DASHES}]| [${DASHES}] )`;
// Longest first. A short layout must not be the head of a longer number, nor its last group an expiry date.
const LAYOUTS = [
  String.raw`\d{12,19}`,
  String.raw`\d{4}(?:_\d{4}){3}_\d{1,3}(?!/\d)`,
  String.raw`\d{4}(?:_\d{4}){3}`,
  String.raw`\d{4}_\d{6}_\d{4,5}|\d{4}_\d{4}_\d{4}_\d{1,3}|\d{4}_\d{4}_\d{5,8}|\d{6}_\d{13}|\d{8}_\d{8}`,
  String.raw`\d{4}_\d{4}_\d{4}(?!_\d{4})`,
].map((layout) => new RegExp(layout.replaceAll('_', SEPARATOR), 'y'));

export function isCardNumber(digits: string): boolean {
  return (
    ISSUERS.some(([prefix, lengths]) => lengths.includes(digits.length) && prefix.test(digits)) && passesLuhn(digits)
  );
}

export const creditCard: PiiType = {
  name: 'credit_card',
  anchor: 'number',
  read(text, start) {
    for (const layout of LAYOUTS) {
      const value = matchAt(layout, text, start);
      if (value && standsAlone(text, start, start + value.length) && isCardNumber(digitsOf(value))) {
        return [start, start + value.length];
      }
    }
    return undefined;
  },
};
