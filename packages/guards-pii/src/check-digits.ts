/** The sum of the values times their weights, as far as the weights go. */
export function weighted(values: string | readonly number[], weights: readonly number[]): number {
  return weights.reduce((sum, weight, place) => sum + weight * Number(values[place]), 0);
}

/** The weights from `first` down to `last`. */
export function descending(first: number, last: number): number[] {
  return Array.from({ length: first - last + 1 }, (_, place) => first - place);
}

export const digitSum = (value: number): number => (value % 10) + Math.floor(value / 10);

export function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++)
    sum += digitSum(Number(digits[digits.length - 1 - place]) * (1 + (place % 2)));
  return sum % 10 === 0;
}

const VERHOEFF_STEP = [1, 5, 7, 6, 2, 8, 3, 0, 9, 4];

export function passesVerhoeff(digits: string): boolean {
  let check = 0;
  for (let place = 0; place < digits.length; place++) {
    let value = Number(digits[digits.length - 1 - place]);
    for (let step = 0; step < place % 8; step++) value = VERHOEFF_STEP[value]!;
    // The product in the symmetries of a pentagon: 0 to 4 are rotations, 5 to 9 reflections.
    const turn = (check < 5 ? check + value : check - value + 10) % 5;
    check = check < 5 === value < 5 ? turn : turn + 5;
  }
  return check === 0;
}

/** ISO 7064, MOD 11,10. */
export function passesMod11And10(digits: string): boolean {
  return [...digits].reduce((check, digit) => ((((check || 10) * 2) % 11) + Number(digit)) % 10, 5) === 1;
}
