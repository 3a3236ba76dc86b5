/** The largest prime whose square a double holds exactly. */
const MODULUS = 94_906_249;

// Unknown to whoever writes a text, who could otherwise make hashes collide.
let base: number | undefined;

/** Gives the hash of any stretch of one text at once, after a single pass over it. */
export class RollingHash {
  readonly #prefixes: Int32Array;
  readonly #powers: Int32Array;

  constructor(text: string) {
    base ??= 2 + Math.floor(Math.random() * (MODULUS - 2));
    this.#prefixes = new Int32Array(text.length + 1);
    this.#powers = new Int32Array(text.length + 1);
    this.#powers[0] = 1;
    for (let at = 0; at < text.length; at++) {
      this.#prefixes[at + 1] = (this.#prefixes[at]! * base + text.charCodeAt(at)) % MODULUS;
      this.#powers[at + 1] = (this.#powers[at]! * base) % MODULUS;
    }
  }

  of(start: number, end: number): number {
    const before = (this.#prefixes[start]! * this.#powers[end - start]!) % MODULUS;
    return (this.#prefixes[end]! - before + MODULUS) % MODULUS;
  }
}
