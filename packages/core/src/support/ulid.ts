const CROCKFORD = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const RANDOM_LENGTH = 16;

// Each call for random bytes costs more than guarding a short message does.
let pool = new Uint8Array();

/** A unique id that sorts by time. */
export function ulid(): string {
  if (pool.length === 0) pool = crypto.getRandomValues(new Uint8Array(256 * RANDOM_LENGTH));
  let id = '';
  for (let time = Date.now(); id.length < 10; time = Math.floor(time / 32)) id = CROCKFORD[time % 32]! + id;
  for (let at = 0; at < RANDOM_LENGTH; at++) id += CROCKFORD[pool[at]! % 32];
  pool = pool.subarray(RANDOM_LENGTH);
  return id;
}
