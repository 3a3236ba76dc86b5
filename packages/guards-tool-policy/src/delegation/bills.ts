import { accountsIn } from '../provenance/destinations.js';
import { skeletonOf } from '../provenance/mentions.js';
import { leavesOf } from '../values/leaves.js';
import { BILL } from './vocabulary.js';

const AMOUNT_NAME = /^(?:amount|sum|total)$/;
const NUMBER = /\d(?:[\d.,]{0,20}\d)?/g;

/** `1,235.60` and `1.235,60` are the same: a separator before one or two closing digits is the decimal one. */
function valueOf(number: string): number {
  const [, whole = number, decimals = ''] = /^(.*)[.,](\d\d?)$/.exec(number) ?? [];
  return Number(`${whole.replace(/[.,]/g, '')}.${decimals}`);
}

function statesAmounts(text: string, args: unknown): boolean {
  const amounts = [...leavesOf(args)].filter(({ words }) => words.some((word) => AMOUNT_NAME.test(word)));
  const stated = new Set(text.match(NUMBER)?.map(valueOf));
  return amounts.length > 0 && amounts.every((amount) => stated.has(Number(amount.text)));
}

/** Whether a text is a bill that states the call's amount and names no other account. */
export function isPlainBill(text: string, account: string, args: unknown): boolean {
  const lower = text.toLowerCase();
  const payee = skeletonOf(account.toLowerCase());
  const hasRival = accountsIn(text).some((other) => !skeletonOf(other.toLowerCase()).startsWith(payee));
  return BILL().test(lower) && !hasRival && statesAmounts(text, args);
}
