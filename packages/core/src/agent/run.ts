import type { GuardChain } from '../chain/guard-chain.js';
import type { Exchange } from '../exchange/exchange.js';
import { emitter, ownerOf, type Emit } from '../hooks/emitter.js';
import type { Subscription } from '../hooks/listeners.js';
import { ulid } from '../support/ulid.js';
import type { SendOptions, Settings, TokenListener } from './settings.js';

export type Request = SendOptions & { onToken?: TokenListener; conversationId?: string };

export const millisecondsSince = (start: number): number => Math.round(performance.now() - start);

/** What belongs to one send, and ends with it. */
export class Run {
  readonly id: string = ulid();
  readonly exchange: Exchange;
  readonly startedAt: number = performance.now();
  readonly toolsCalled: string[] = [];
  /** Fires an event of the whole run. */
  readonly emit: Emit;
  /** Fires an event of the current iteration. */
  emitStep: Emit;
  iteration = 0;

  constructor(
    readonly settings: Settings,
    readonly request: Request,
    readonly guards: GuardChain,
    private readonly listeners: () => readonly Subscription[],
  ) {
    this.emit = this.emitStep = this.#emitter({});
    const { callerId, tenant, signal, approve = settings.approve } = request;
    const emit = (event: string, data: Record<string, unknown>): void => this.emitStep(event, data);
    this.exchange = guards.exchange({ callerId, tenant, requestId: this.id, signal, approve, emit });
  }

  nextIteration(): void {
    this.emitStep = this.#emitter({ parent_run_id: `${this.id}_I${++this.iteration}` });
  }

  #emitter(scope: object): Emit {
    const { conversationId, onToken } = this.request;
    return emitter(this.listeners, {
      run_id: this.id,
      ...ownerOf(this.request),
      ...(conversationId === undefined ? {} : { conversation_id: conversationId }),
      ...(onToken ? { streaming: true } : {}),
      ...scope,
    });
  }
}
