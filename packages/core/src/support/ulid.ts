const CROCKFORD = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A unique id that sorts by time. */
export function ulid(): string {
  const time = [...Date.now().toString(32).padStart(10, '0')].map((digit) => parseInt(digit, 32));
  return [...time, ...crypto.getRandomValues(new Uint8Array(16))].map((value) => CROCKFORD[value % 32]).join('');
}
