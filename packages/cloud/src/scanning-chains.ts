import type { Guard, GuardChain } from '@phpclaw/core';
import { postsToCloud } from './cloud-scan-guard.js';

export type Scanner = { readonly guard: Guard; readonly priority: number };

/** The forks of an application's chains that one connection scans with. The chains themselves are not changed. */
export class ScanningChains {
  readonly #forks = new WeakMap<GuardChain, { scanner: Scanner | undefined; fork: GuardChain }>();
  readonly #scanning = new WeakSet<GuardChain>();
  #hasWarned = false;

  /** The chain with this scan in place of any other, or with none. */
  withScanner(chain: GuardChain, scanner: Scanner | undefined): GuardChain {
    const known = this.#forks.get(chain);
    if (known && known.scanner === scanner) return known.fork;
    const fork = chain.fork(postsToCloud);
    if (scanner) this.#scanning.add(fork.register(scanner.guard, scanner.priority));
    this.#forks.set(chain, { scanner, fork });
    return fork;
  }

  warnIfUnscanned(chain: GuardChain, guards: readonly Guard[]): void {
    if (this.#hasWarned || !this.#scanning.has(chain) || guards.some(postsToCloud)) return;
    this.#hasWarned = true;
    console.warn(
      'phpclaw: The cloud scan does not judge a request that brings its own exchange. To go without the scan, and without this warning, set cloudDisable: ["scan"].',
    );
  }
}
