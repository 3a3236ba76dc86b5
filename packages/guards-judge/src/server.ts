import { ConfigError, GuardException } from '@phpclaw/core';

export type ServerOptions = {
  /** An OpenAI-compatible server, such as `http://127.0.0.1:11434/v1`. There is no default. */
  baseUrl: string;
  apiKey?: string;
  /** The environment variable that holds the key, for a configuration file. No other is ever read. */
  apiKeyEnv?: string;
  /** How long the server has for an answer. 8,000 by default. */
  timeoutMs?: number;
};

/** No answer of a judge is near this long. */
const LONGEST_ANSWER = 1_000_000;

/** The cause must quote nothing that the server sent, which may repeat the text or the key. */
export const unjudged = (cause: string, code = 'guard_unavailable'): GuardException =>
  new GuardException(`The judge gave no verdict: ${cause}.`, { code });

function readBaseUrl(given: string | undefined): URL {
  const url = given !== undefined && URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new ConfigError('JudgeGuard needs "baseUrl": the http or https address of a server, usually ending in /v1.');
  if (url.username || url.password)
    throw new ConfigError('The JudgeGuard option "baseUrl" cannot hold a password. Give the key as "apiKey".');
  return url;
}

function readKey({ apiKey, apiKeyEnv }: ServerOptions): string | undefined {
  if (apiKey !== undefined && apiKeyEnv !== undefined)
    throw new ConfigError('Give JudgeGuard either "apiKey" or "apiKeyEnv", and not both.');
  const { process } = globalThis as { process?: { env: Record<string, string | undefined> } };
  const key = (apiKeyEnv === undefined ? apiKey : process?.env[apiKeyEnv])?.trim();
  if (apiKeyEnv !== undefined && !key)
    throw new ConfigError('The environment variable that the JudgeGuard option "apiKeyEnv" names is not set.');
  if (key && !/^[!-~]+$/.test(key)) throw new ConfigError("The judge's key has a character that no header can carry.");
  return key;
}

async function readJson({ body }: Response): Promise<unknown> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader!.read())
    if ((text += piece.value).length > LONGEST_ANSWER) throw unjudged("its server's answer is too long");
  try {
    return JSON.parse(text);
  } catch {
    throw unjudged('its server did not answer in JSON. Check "baseUrl"');
  }
}

/** The one server that the user named. Whatever goes wrong with it is a block that gives the cause. */
export class Server {
  readonly #base: URL;
  readonly #headers: Record<string, string>;
  readonly #timeoutMs: number;

  constructor(options: ServerOptions) {
    const key = readKey(options);
    this.#base = readBaseUrl(options.baseUrl);
    this.#headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
    this.#timeoutMs = options.timeoutMs ?? 8000;
  }

  async post(path: string, body: object, signal: AbortSignal | undefined): Promise<unknown> {
    const url = new URL(this.#base);
    url.pathname = url.pathname.replace(/\/?$/, path);
    const request = new AbortController();
    const abort = (): void => request.abort();
    const timer = setTimeout(abort, this.#timeoutMs);
    signal?.addEventListener('abort', abort);
    try {
      // A redirect would take the text to an address that nobody named.
      const init = { method: 'POST', headers: this.#headers, redirect: 'manual', signal: request.signal } as const;
      const response = await fetch(url, { ...init, body: JSON.stringify(body) });
      if (!response.ok) throw unjudged(`its server answered ${path} with the status ${response.status}`);
      return await readJson(response);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof GuardException) throw error;
      if (request.signal.aborted) throw unjudged(`it took longer than ${this.#timeoutMs} ms`, 'guard_timeout');
      const { code } = Object((error as Error).cause) as { code?: string };
      throw unjudged(`its server cannot be reached${code ? ` (${code})` : ''}`);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      // Closes the connection of an answer that was not read to its end.
      abort();
    }
  }
}
