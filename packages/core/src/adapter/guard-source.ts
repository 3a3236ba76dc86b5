import { allowingPassages } from '../engine/allowed-passages.js';
import type { Exchange } from '../exchange/exchange.js';
import { ownerOf } from '../hooks/emitter.js';
import { globalHooks } from '../hooks/hook-registry.js';
import { notify, type Subscription } from '../hooks/listeners.js';
import { checkOptions, type OptionKind } from '../support/check-options.js';
import { CloudLink } from './cloud-link.js';
import { CLOUD_OPTION_KINDS, type CloudOptions, type Delivery } from './cloud-options.js';
import { ConfigError } from '../support/config-error.js';
import type { ScanContext } from '../contract/contract.js';
import { checkChain, type GuardChain } from '../chain/guard-chain.js';
import { defaultChain } from '../chain/default-chain.js';
import { checkOneRegistry } from '../chain/guard-registry.js';

/** The options that every adapter takes. */
export type AdapterOptions<Request extends unknown[]> = CloudOptions & {
  /** A chain, or a function that picks one for each request. Without it: `recommended`, unless `GuardRegistry` has guards. */
  guards?: GuardChain | ((...request: Request) => GuardChain | Promise<GuardChain>);
  /** `false` keeps cloud off, whatever its key. */
  storeMessages?: boolean;
};

const NO_CHAIN = '"guards" must be a chain, as createGuards() gives it, or a function that returns one.';

/** By each adapter's `emit`, where and under which settings it posts. */
const destinations = new WeakMap<object, string>();

/**
 * What adapters share: checks their options, finds the chain for each request and connects the cloud.
 * @example
 * const source = new GuardSource('myAdapter()', options);
 * const exchange = (await source.chainFor(request)).exchange({ emit: source.emit });
 */
export class GuardSource<Request extends unknown[]> {
  /** Pass it to every exchange, so that events reach the cloud as well as `HookRegistry`. */
  readonly emit: NonNullable<ScanContext['emit']>;
  /** @internal An agent's own listeners. */
  listeners: readonly Subscription[] = [];
  /** The chain, unless each request picks its own. */
  readonly onlyChain: GuardChain | undefined;
  readonly #usesRegistry: boolean;
  readonly #guards: NonNullable<AdapterOptions<Request>['guards']>;
  readonly #cloud: CloudLink;

  /** `ownKinds` describes the adapter's further options, as for `checkOptions`. */
  constructor(owner: string, options: AdapterOptions<Request>, ownKinds: Record<string, OptionKind> = {}) {
    if (options && 'fork' in options)
      throw new ConfigError(`${owner} takes options, not a chain. Pass { guards: chain }.`);
    checkOptions(owner, options, {
      guards: 'any value',
      storeMessages: 'true or false',
      ...CLOUD_OPTION_KINDS,
      ...ownKinds,
    });
    const { guards, storeMessages = true } = options;
    this.#usesRegistry = guards === undefined;
    this.#guards = guards === undefined ? defaultChain() : guards;
    this.onlyChain = typeof this.#guards === 'function' ? undefined : checkChain(this.#guards, NO_CHAIN);
    this.#cloud = new CloudLink(storeMessages ? options : {});
    this.emit = (event, data) =>
      notify([...this.listeners, ...this.#cloud.listeners, ...globalHooks.subscriptions], event, data);
    destinations.set(this.emit, this.#cloud.destination);
  }

  async chainFor(...request: Request): Promise<GuardChain> {
    const guards = this.#guards;
    if (this.#usesRegistry) checkOneRegistry();
    return this.#cloud.extend(typeof guards === 'function' ? checkChain(await guards(...request), NO_CHAIN) : guards);
  }

  /**
   * Call it when the application's own exchange takes the place of the chain from `chainFor`. The steps that the
   * application takes on it are then reported too.
   */
  noteOwnExchange(chain: GuardChain, exchange: Exchange | undefined): void {
    if (!exchange || this.#cloud.listeners.length === 0) return;
    this.#cloud.warnIfUnscanned(chain, exchange);
    const own = exchange.internals();
    const [{ events }, { allowedPassages }] = [own, chain];
    if (allowedPassages && !own.policy().allowedPassages) own.policy = allowingPassages(own.policy, allowedPassages);
    events.postTo((event, data) => this.post(event, data, events.own));
  }

  /** @internal `emit` for the cloud alone, unless `other` hears the event too and posts just the same. */
  post(event: string, data: Record<string, unknown>, other?: object): void {
    if (other && destinations.get(other) === this.#cloud.destination) return;
    notify(this.#cloud.listeners, event, data);
  }

  /** Tells the console of a request or tool call that passed. An adapter that fires no events of a run needs this. */
  reportAllowed(exchange: Exchange, toolName?: string): void {
    this.post('request.allowed', { run_id: exchange.requestId, ...ownerOf(exchange), tool_name: toolName });
  }

  /** Waits for pending cloud events. */
  flush(timeoutMs?: number): Promise<Delivery> {
    return this.#cloud.flush(timeoutMs);
  }
}
