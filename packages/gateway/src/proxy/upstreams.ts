import { ConfigError } from '@phpclaw/core';
import { GatewayError } from '../http/errors.js';

/** `prefix` is where the gateway serves it, and `base` its own path. Neither ends in a slash. */
export type Upstream = { name: string; prefix: string; origin: string; base: string; query: string };

const VERSION = String.raw`/v\d+(?:(?:alpha|beta)\d*)?`;
const ENDS_IN_VERSION = new RegExp(`${VERSION}$`);
const BEGINS_WITH_VERSION = new RegExp(`^(?:/upload)?${VERSION}(?:/|$)`);
const TAKEN_NAMES = ['default', 'guard', 'health', 'metrics'];

function readUpstream(given: string): Upstream {
  const [, name, address = ''] = /^(?:([\w-]+)=)?(.*)$/s.exec(given)!;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new ConfigError('--upstream takes URL or NAME=URL, where the URL begins with https:// or http://.');
  if (url.username || url.password)
    throw new ConfigError("--upstream takes no user or password. Each client's own key is passed on.");
  if (name && (TAKEN_NAMES.includes(name) || BEGINS_WITH_VERSION.test(`/${name}`)))
    throw new ConfigError(`An upstream cannot be called "${name}", since that has another meaning. Rename it.`);
  const [base, query] = [url.pathname.replace(/(?<!\/)\/+$/, ''), url.search.slice(1)];
  return { name: name ?? 'default', prefix: name ? `/${name}` : '', origin: url.origin, base, query };
}

/** The upstream's path without its `/v1`, or whichever version it ends in. */
export const rootOf = ({ base }: Upstream): string => base.replace(ENDS_IN_VERSION, '');

/** Where both the upstream's URL and the client's path have a version, the client's counts. */
export function urlAt(upstream: Upstream, path: string, query: string): string {
  const rest = path.slice(upstream.prefix.length);
  const base = BEGINS_WITH_VERSION.test(rest) ? rootOf(upstream) : upstream.base;
  const own = upstream.query && `${query ? '&' : '?'}${upstream.query}`;
  return `${upstream.origin}${base}${rest}${query}${own}`;
}

export class Upstreams {
  readonly all: readonly Upstream[];

  constructor(given: readonly string[] = []) {
    this.all = given.map(readUpstream).sort((a, b) => b.prefix.length - a.prefix.length);
    if (new Set(this.all.map(({ name }) => name)).size < this.all.length)
      throw new ConfigError('Two upstreams have the same name, or none. Give each its own: --upstream NAME=URL.');
  }

  find(path: string): Upstream {
    const found = this.all.find(({ prefix }) => `${path}/`.startsWith(`${prefix}/`));
    if (found) return found;
    const prefixes = this.all.map(({ prefix }) => prefix).join(' or ');
    const fix = prefixes ? `Begin it with ${prefixes}.` : 'Start the gateway with --upstream.';
    throw new GatewayError('not_found', `No upstream serves this path. ${fix}`);
  }
}
