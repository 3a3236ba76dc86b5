// Some replies hold an address that the client goes to next. Left as it is, it would lead the client past the guards.
import type { IncomingMessage } from 'node:http';
import { GatewayError } from '../http/errors.js';
import { rootOf, type Upstream } from './upstreams.js';

const UPLOAD_HEADER = 'x-goog-upload-url';
const BATCH_PATH = /\/messages\/batches(?:\/[^/]+(?:\/cancel)?)?\/?$/;
const RESULTS_URL = /(?<="results_url"\s*:\s*")[^"]+/g;

function atGateway(link: string, { headers }: IncomingMessage, upstream: Upstream): string {
  const { pathname, search } = new URL(link, upstream.origin);
  const root = rootOf(upstream);
  const path = pathname.startsWith(`${root}/`) ? pathname.slice(root.length) : pathname;
  const scheme = headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
  const origin = `${scheme}://${headers.host}`;
  if (!URL.canParse(origin)) throw new GatewayError('bad_request', 'The Host header is not the name of a host.');
  return `${new URL(origin).origin}${upstream.prefix}${path}${search}`;
}

/** Points Gemini's address for an upload, and Anthropic's for a batch's results, at the gateway. */
export async function keepLinksInside(
  reply: Response,
  request: IncomingMessage,
  upstream: Upstream,
  path: string,
): Promise<Response> {
  const upload = reply.headers.get(UPLOAD_HEADER);
  if (upload) reply.headers.set(UPLOAD_HEADER, atGateway(upload, request, upstream));
  if (!reply.ok || !reply.body || !BATCH_PATH.test(path)) return reply;
  const body = (await reply.text()).replace(RESULTS_URL, (link) => atGateway(link, request, upstream));
  reply.headers.delete('content-length');
  return new Response(body, reply);
}
