const LOOPBACK = /^(?:(?:.*\.)?localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0|host\.docker\.internal)$/;
const WITH_DEFAULT = /\$\{\w+:-([^${}]*)\}/g;

export type Remote = { origin: string; host: string; isPlain: boolean };

/** The other machine that an address names, if it names one. Its path and query may hold a secret, and are left out. */
export function remoteOf(address: string | undefined): Remote | undefined {
  const written = address?.replace(WITH_DEFAULT, '$1').replace(/:\$\{[^${}]*\}(?=\/|$)/, '');
  if (written === undefined || !URL.canParse(written)) return undefined;
  const { protocol, host, hostname } = new URL(written);
  if (hostname === '' || hostname.startsWith('$') || LOOPBACK.test(hostname)) return undefined;
  return { origin: `${protocol}//${host}`, host: hostname, isPlain: protocol === 'http:' || protocol === 'ws:' };
}
