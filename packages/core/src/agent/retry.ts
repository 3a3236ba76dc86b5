import { sleep } from '../support/abortable.js';
import { ProviderException } from './errors.js';
import type { Send } from './settings.js';

/** What the AI SDK's providers say of a request that failed. */
type CallError = { isRetryable?: boolean; statusCode?: number; responseHeaders?: Record<string, string> };

const DEFAULT_RETRIES = 2;
const FIRST_WAIT_MS = 500;
const LONGEST_BACKOFF_MS = 8000;
const LONGEST_WAIT_MS = 60_000;
const TURNED_AWAY = [408, 409, 429, 529];

function askedWaitMs({ responseHeaders: headers = {} }: CallError): number | undefined {
  const after = headers['retry-after'] ?? '';
  const waits = [parseFloat(headers['retry-after-ms'] ?? ''), parseFloat(after) * 1000, Date.parse(after) - Date.now()];
  return waits.find((wait) => !Number.isNaN(wait));
}

/** How long to wait before this retry, or `undefined` if there is to be none. */
function waitMs(error: CallError, attempt: number, maxRetries: number | undefined): number | undefined {
  const { isRetryable, statusCode, responseHeaders } = error;
  if (!isRetryable || responseHeaders?.['x-should-retry'] === 'false' || attempt > (maxRetries ?? DEFAULT_RETRIES))
    return undefined;
  const asked = askedWaitMs(error);
  if (asked !== undefined) return asked <= LONGEST_WAIT_MS ? asked : undefined;
  // After any other fault the provider may have done the work, so repeating it is the application's choice.
  if (maxRetries === undefined && statusCode !== undefined && !TURNED_AWAY.includes(statusCode)) return undefined;
  return Math.min(FIRST_WAIT_MS * 2 ** (attempt - 1), LONGEST_BACKOFF_MS) * (1 - Math.random() / 4);
}

/** Repeats a request that the provider may answer next time. A stream is repeated only until it has opened. */
export async function withRetries<Result>(
  { run, settings, signal }: Send,
  request: () => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ProviderException)) throw error;
      const wait = waitMs(error.cause ?? {}, attempt, settings.maxRetries);
      if (wait === undefined) throw error;
      run.emitStep('provider.retry', { ...run.setting.name, attempt, error: error.message, iteration: run.iteration });
      await sleep(wait, signal);
    }
  }
}
