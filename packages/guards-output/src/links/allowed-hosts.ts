import { ConfigError } from '@phpclaw/core';

const hostOf = ({ hostname }: URL): string => hostname.replace(/\.$/, '');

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
