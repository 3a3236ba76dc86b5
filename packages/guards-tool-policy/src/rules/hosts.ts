import { ConfigError } from '@phpclaw/core';
import { hostOf, parseWebUrl } from '../values/web-address.js';

const portOf = ({ port, protocol }: URL): string => port || (protocol === 'https:' ? '443' : '80');

function hostTest(owner: string, pattern: string): (url: URL) => boolean {
  if (pattern === '*') return () => true;
  const name = pattern.replace(/^\*\./, '');
  const parsed = /[*/?#]/.test(name) ? undefined : parseWebUrl(name);
  if (!parsed) throw new ConfigError(`${owner}.hosts must list hosts, such as "lamps.example" or "*.lamps.example".`);
  const host = hostOf(parsed);
  const port = /:(\d+)$/.exec(name)?.[1];
  return (url) =>
    (name === pattern ? hostOf(url) === host : hostOf(url).endsWith(`.${host}`)) && (!port || port === portOf(url));
}

export function hostsRule(owner: string, patterns: readonly string[]): (value: unknown) => boolean {
  const tests = patterns.map((pattern) => hostTest(owner, pattern));
  return (value) => {
    const url = typeof value === 'string' || value instanceof URL ? parseWebUrl(String(value)) : undefined;
    return url !== undefined && tests.some((test) => test(url));
  };
}
