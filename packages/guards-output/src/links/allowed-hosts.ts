import { ConfigError } from '@phpclaw/core';

/** A mail link counts for the host of its one recipient, unless its query adds others. */
function hostOf({ protocol, hostname, pathname, searchParams }: URL): string {
  if (protocol !== 'mailto:') return hostname.replace(/\.$/, '');
  const isToOne = [...searchParams.keys()].every((key) => /^(?:subject|body)$/i.test(key));
  return (isToOne && /^[\w.+-]+@([\w.-]+)$/.exec(pathname)?.[1]?.toLowerCase()) || '';
}

export function allowedHosts(patterns: readonly string[]): (url: URL) => boolean {
  const tests = patterns.map((pattern) => {
    const name = pattern.replace(/^\*\./, '');
    if (/[*/\\?#@\s]|:\d*$/.test(name) || !URL.canParse(`https://${name}`))
      throw new ConfigError('The links option "allow" must list hosts, such as "lamps.example" or "*.lamps.example".');
    const allowed = hostOf(new URL(`https://${name}`));
    return (host: string) => (name === pattern ? host === allowed : host.endsWith(`.${allowed}`));
  });
  return (url) => tests.some((test) => test(hostOf(url)));
}
