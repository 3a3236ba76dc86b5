import { descending, digitSum, passesLuhn, passesMod11And10, passesVerhoeff, weighted } from '../check-digits.js';

/** Takes a number in lower case, without its separators. */
export type Check = (value: string) => boolean;

export const MONTH = '(?:0[1-9]|1[0-2])';
export const DAY = String.raw`(?:0[1-9]|[12]\d|3[01])`;

function check(shape: string, passes: Check): Check {
  const whole = new RegExp(`^(?:${shape})$`);
  return (value) => whole.test(value) && !/^(\d)\1+$/.test(value) && passes(value);
}

const last = (value: string): string => value.slice(-1);
const base36 = (value: string): number[] => [...value].map((character) => parseInt(character, 36));
const letterIndex = (character: string): number => parseInt(character, 36) - (character > '9' ? 10 : 0);

const ITALIAN_ODD = [1, 0, 5, 7, 9, 13, 15, 17, 19, 21, 2, 4, 18, 20, 11, 3, 6, 8, 12, 14, 16, 10, 22, 25, 24, 23];

/** National numbers by country, each with its own check digits. */
export const CHECKS = {
  argentina: check(
    String.raw`2[0347]\d{9}`,
    (n) => '09987654321'[weighted(n, [5, 4, 3, 2, 7, 6, 5, 4, 3, 2]) % 11] === last(n),
  ),
  belgium: check(String.raw`\d\d${MONTH}${DAY}\d{5}`, (n) =>
    ['', '2'].some((century) => 97 - (Number(century + n.slice(0, 9)) % 97) === Number(n.slice(9))),
  ),
  brazil: check(String.raw`\d{11}`, (n) =>
    [9, 10].every((place) => ((weighted(n, descending(place + 1, 2)) * 10) % 11) % 10 === Number(n[place])),
  ),
  canada: check(String.raw`[1-79]\d{8}`, passesLuhn),
  chile: check(
    String.raw`\d{7,8}[\dk]`,
    (n) => '0k987654321'[weighted(n.padStart(9, '0'), [3, 2, 7, 6, 5, 4, 3, 2]) % 11] === last(n),
  ),
  china: check(
    String.raw`[1-8]\d{5}(?:19|20)\d\d${MONTH}${DAY}\d{3}[\dx]`,
    (n) => '10x98765432'[weighted(n, [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]) % 11] === last(n),
  ),
  czechia: check(String.raw`\d\d(?:[05][1-9]|[16][0-2])${DAY}\d{4}`, (n) => Number(n) % 11 === 0),
  finland: check(
    String.raw`${DAY}${MONTH}\d\d[a-fu-y]?\d{3}[\da-y]`,
    (n) => '0123456789abcdefhjklmnprstuvwxy'[Number(n.slice(0, 6) + n.slice(-4, -1)) % 31] === last(n),
  ),
  france: check(
    String.raw`[12]\d\d${MONTH}(?:\d\d|2[ab])\d{8}`,
    (n) => 97 - (Number(n.slice(0, 13).replace('2a', '19').replace('2b', '18')) % 97) === Number(n.slice(13)),
  ),
  germanPension: check(String.raw`\d\d${DAY}${MONTH}\d\d[a-z]\d{3}`, (n) => {
    const digits = n.replace(/[a-z]/, (letter) => String(letterIndex(letter) + 1).padStart(2, '0'));
    const products = [2, 1, 2, 5, 7, 1, 2, 1, 2, 1, 2, 1].map((weight, at) => digitSum(weight * Number(digits[at])));
    return products.reduce((sum, product) => sum + product) % 10 === Number(last(n));
  }),
  // Of the first ten digits, just one occurs two or three times.
  germanTax: check(
    String.raw`[1-9]\d{10}`,
    (n) => [8, 9].includes(new Set(n.slice(0, 10)).size) && passesMod11And10(n),
  ),
  hongKong: check(
    String.raw`[a-z]{1,2}\d{6}[\da]`,
    (n) => weighted([36, ...base36(n)].slice(-9), descending(9, 1)) % 11 === 0,
  ),
  india: check(String.raw`[2-9]\d{11}`, passesVerhoeff),
  italy: check(String.raw`[a-z]{6}\d\d[a-ehlmpr-t]\d\d[a-z][\dl-v]{3}[a-z]`, (n) => {
    const values = [...n.slice(0, 15)].map(letterIndex).map((value, at) => (at % 2 ? value : ITALIAN_ODD[value]!));
    return values.reduce((sum, value) => sum + value) % 26 === letterIndex(last(n));
  }),
  mexico: check(String.raw`[a-z]{4}\d\d${MONTH}${DAY}[hmx][a-z]{5}[a-z\d]\d`, (n) => {
    // The alphabet has an Ñ after the N.
    const values = base36(n).map((value) => (value > 23 ? value + 1 : value));
    return weighted(values, descending(18, 1)) % 10 === 0;
  }),
  netherlands: check(String.raw`\d{9}`, (n) => weighted(n, [...descending(9, 2), -1]) % 11 === 0),
  norway: check(
    String.raw`[0-7]\d${MONTH}\d{7}`,
    (n) =>
      weighted(n, [3, 7, 6, 1, 8, 9, 4, 5, 2, 1]) % 11 === 0 &&
      weighted(n, [5, 4, 3, 2, 7, 6, 5, 4, 3, 2, 1]) % 11 === 0,
  ),
  poland: check(
    String.raw`\d\d(?:[02][1-9]|[13][0-2])${DAY}\d{5}`,
    (n) => weighted(n, [1, 3, 7, 9, 1, 3, 7, 9, 1, 3, 1]) % 10 === 0,
  ),
  russia: check(String.raw`\d{11}`, (n) => (weighted(n, descending(9, 1)) % 101) % 100 === Number(n.slice(9))),
  singapore: check(String.raw`[stfg]\d{7}[a-z]`, (n) => {
    const sum = weighted(n.slice(1), [2, 7, 6, 5, 4, 3, 2]) + (/^[tg]/.test(n) ? 4 : 0);
    return (/^[st]/.test(n) ? 'jzihgfedcba' : 'xwutrqpnmlk')[sum % 11] === last(n);
  }),
  southAfrica: check(String.raw`\d\d${MONTH}${DAY}\d{4}[01][89]\d`, passesLuhn),
  spain: check(String.raw`[\dxyz]\d{7}[a-z]`, (n) => {
    const digits = n.slice(0, 8).replace(/[xyz]/, (letter) => String('xyz'.indexOf(letter)));
    return 'trwagmyfpdxbnjzsqvhlcke'[Number(digits) % 23] === last(n);
  }),
  sweden: check(String.raw`(?:19|20)?\d\d${MONTH}${DAY}\d{4}`, (n) => passesLuhn(n.slice(-10))),
  switzerland: check(String.raw`756\d{10}`, (n) => weighted(n, [1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1]) % 10 === 0),
  thailand: check(String.raw`[1-8]\d{12}`, (n) => (11 - (weighted(n, descending(13, 2)) % 11)) % 10 === Number(n[12])),
  turkey: check(
    String.raw`[1-9]\d{10}`,
    (n) =>
      weighted(n, [7, 9, 7, 9, 7, 9, 7, 9, 7]) % 10 === Number(n[9]) &&
      weighted(n, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]) % 10 === Number(n[10]),
  ),
  unitedArabEmirates: check(String.raw`784\d{12}`, passesLuhn),
} satisfies Record<string, Check>;

const { belgium, brazil, france, germanTax, norway, poland, turkey } = CHECKS;

/** The numbers of plain digits whose checks are strict: by chance, one number in a hundred at most passes each. */
export const STRICT_CHECKS = [belgium, brazil, france, germanTax, norway, poland, turkey];
