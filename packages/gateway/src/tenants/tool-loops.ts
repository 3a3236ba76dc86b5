import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Identity } from '../http/identity.js';
import type { SharedState } from '../shared-state.js';
import { callerKey } from './rate-limit.js';

type Item = { role?: unknown; type?: unknown; content?: unknown; parts?: unknown; functionResponse?: unknown } | null;

const WAITS_FOR_TOOLS_SECONDS = 900;

const listOf = (value: unknown): Item[] => (Array.isArray(value) ? (value as Item[]) : []);

const isResult = (item: Item | undefined): boolean =>
  item?.role === 'tool' ||
  item?.role === 'function' ||
  item?.functionResponse !== undefined ||
  (typeof item?.type === 'string' && /^tool_result$|_output$/.test(item.type));

function endsInResult(body: string): boolean {
  let parsed: Record<string, unknown>;
  try {
    parsed = JSON.parse(body) as typeof parsed;
  } catch {
    return false;
  }
  const last = listOf(parsed.messages ?? parsed.input ?? parsed.contents).at(-1);
  return isResult(last) || listOf(last?.content ?? last?.parts).some(isResult);
}

/**
 * Lets a tool loop count once, whichever instances its steps reach. Each reply with tool calls earns its caller one
 * uncounted request that ends in a result. If the count cannot be reached, the rate limit decides.
 */
export class ToolLoops {
  readonly #expected: RateLimiterAbstract;

  constructor(state: SharedState) {
    this.#expected = state.counter('steps', WAITS_FOR_TOOLS_SECONDS);
  }

  expectStep(identity: Identity): void {
    if (identity.callerId !== undefined) this.#expected.penalty(callerKey(identity)).catch(() => {});
  }

  async isLaterStep(identity: Identity, body: unknown): Promise<boolean> {
    if (identity.callerId === undefined || typeof body !== 'string' || !endsInResult(body)) return false;
    return this.#take(callerKey(identity)).catch(() => false);
  }

  async #take(key: string): Promise<boolean> {
    const { consumedPoints: left } = await this.#expected.reward(key);
    // The next one then has its whole time.
    if (left <= 0) await this.#expected.delete(key);
    return left >= 0;
  }
}
