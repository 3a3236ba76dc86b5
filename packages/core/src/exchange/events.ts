import type { ScanContext } from '../contract/contract.js';
import { HookRegistry } from '../hooks/hook-registry.js';

type Emit = NonNullable<ScanContext['emit']>;

const MOST_KEPT = 1000;

/**
 * The events of the steps that the application takes itself. Only an adapter knows the console, and it may be given the
 * exchange later, so they are kept until then.
 */
export class ExchangeEvents {
  #kept: Parameters<Emit>[] = [];
  #post: Emit | undefined;

  /** `own` is the exchange's option `emit`. */
  constructor(readonly own: Emit | undefined) {}

  readonly emit: Emit = (event, data) => {
    (this.own ?? HookRegistry.fire)(event, data);
    if (this.#post) this.#post(event, data);
    else if (this.#kept.length < MOST_KEPT) this.#kept.push([event, data]);
  };

  postTo(post: Emit): void {
    this.#post = post;
    for (const [event, data] of this.#kept.splice(0)) post(event, data);
  }
}
