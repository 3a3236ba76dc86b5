import { matchAt } from '../numbers.js';
import type { PiiType } from '../pii-type.js';

const COUNTRIES_BY_LENGTH: Record<number, string> = {
  15: 'no',
  16: 'be',
  18: 'dk fi fk fo gl nl sd',
  19: 'mk si',
  20: 'at ba ee kz lt lu mn xk',
  21: 'ch hr li lv',
  22: 'bg bh cr de gb ge ie me rs va',
  23: 'ae gi il iq om so tl',
  24: 'ad cz es md pk ro sa se sk tn vg',
  25: 'ly pt st',
  26: 'is tr',
  27: 'bi dj fr gr it mc mr sm',
  28: 'al az by cy do gt hn hu lb ni pl sv',
  29: 'br eg ps qa ua',
  30: 'jo kw mu ye',
  31: 'mt sc',
  32: 'lc',
  33: 'ru',
};

const HEAD = /(?<![a-z\d](?<!\\[nrt]))[a-z]{2}\d\d|(?<=iban)[a-z]{2}\d\d/y;

function passesChecksum(iban: string): boolean {
  const values = [...(iban.slice(4) + iban.slice(0, 4))].map((character) => parseInt(character, 36));
  return values.reduce((rest, value) => (rest * (value > 9 ? 100 : 10) + value) % 97, 0) === 1;
}

export const iban: PiiType = {
  name: 'iban',
  anchor: 'number',
  read(text, digit) {
    const start = digit - 2;
    const country = start < 0 ? undefined : matchAt(HEAD, text, start)?.slice(0, 2);
    const length =
      country && Object.entries(COUNTRIES_BY_LENGTH).find(([, countries]) => countries.includes(country))?.[0];
    if (!length) return undefined;
    let [compact, end] = ['', start];
    // The country's length says where it ends, so a word after it is left out.
    for (; compact.length < Number(length); end++) {
      if (text[end] === ' ' || text[end] === '-') end++;
      if (!/[a-z\d]/.test(text.charAt(end))) return undefined;
      compact += text[end];
    }
    return !/[a-z\d]/.test(text.charAt(end)) && passesChecksum(compact) ? [start, end] : undefined;
  },
};
