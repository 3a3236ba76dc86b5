import { ConfigError } from '@phpclaw/core';

/** The one recipient of a mail link, unless its query adds others. */
export function recipientOf({ protocol, pathname, searchParams }: URL): string | undefined {
  const isToOne = protocol === 'mailto:' && [...searchParams.keys()].every((key) => /^(?:subject|body)$/i.test(key));
  return isToOne && /^[\w.+-]+@[\w.-]+$/.test(pathname) ? pathname.toLowerCase() : undefined;
}

const hostOf = (url: URL): string => recipientOf(url)?.split('@')[1] ?? url.hostname.replace(/\.$/, '');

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
