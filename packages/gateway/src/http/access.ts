import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { ConfigError } from '@phpclaw/core';
import { GatewayError } from './errors.js';

const SHORTEST_TOKEN = 16;
const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i;

// Digests have one length, so the comparison does not give away the token's.
const digest = (token: string): Buffer => createHash('sha256').update(token).digest();

/** Who may use the gateway. */
export class Access {
  readonly #digests: Buffer[];

  constructor(host: string, tokens: readonly string[] = []) {
    if (tokens.some((token) => token.length < SHORTEST_TOKEN || /[^!-~]/.test(token)))
      throw new ConfigError(
        `PHPCLAW_GATEWAY_TOKEN must be at least ${SHORTEST_TOKEN} random ASCII characters, without spaces.`,
      );
    if (tokens.length === 0 && !LOOPBACK.test(host))
      throw new ConfigError(
        'Other machines could reach the gateway at this --host. Set PHPCLAW_GATEWAY_TOKEN, and have clients send it in x-phpclaw-token.',
      );
    this.#digests = tokens.map(digest);
  }

  /** A page can send requests to loopback, and can read the answers if it points a name of its own there. */
  refuseWebPages({ origin, host = '', 'sec-fetch-site': site = 'none' }: IncomingHttpHeaders): void {
    if (origin !== undefined || site !== 'none')
      throw new GatewayError('web_page', 'The gateway takes no request from a web page. Call it from your server.');
    if (this.#digests.length === 0 && !LOOPBACK.test(host.replace(/:\d+$/, '')))
      throw new GatewayError(
        'web_page',
        'Without a token, the gateway answers only as localhost. Use that address, or set PHPCLAW_GATEWAY_TOKEN.',
      );
  }

  requireToken({ 'x-phpclaw-token': token = '' }: IncomingHttpHeaders): void {
    if (this.#digests.length === 0) return;
    const given = digest(String(token));
    if (!this.#digests.some((known) => timingSafeEqual(known, given)))
      throw new GatewayError('token_needed', "The gateway's token is missing or wrong. Send it in x-phpclaw-token.");
  }
}
