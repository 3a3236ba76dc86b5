// Values are drawn when the tests run, so that nothing shaped like a live key is committed.
let seed = 7;
export const draw = (alphabet) => (length) =>
  Array.from({ length }, () => alphabet[(seed = (seed * 48271) % 2147483647) % alphabet.length]).join('');

export const any = draw('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789');
export const hex = draw('0123456789abcdef');
export const digits = draw('123456789');
