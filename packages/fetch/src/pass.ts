import { ConfigError } from '@phpclaw/core';

const segmentsOf = (path: string): string[] => path.toLowerCase().split('/').filter(Boolean);

function endsWith(path: string[], ending: string[]): boolean {
  const start = path.length - ending.length;
  return start >= 0 && ending.every((segment, at) => segment === '*' || segment === path[start + at]);
}

/** Reads the option `pass`, and gives the test of a path. */
export function readPass(listed: readonly string[] = []): (path: string) => boolean {
  if (listed.some((entry) => /[?#]|:\/\//.test(entry) || segmentsOf(entry).length === 0))
    throw new ConfigError('"pass" lists the ends of paths, such as "/audio/speech", without a host or a query.');
  const endings = listed.map(segmentsOf);
  return (path) => endings.some((ending) => endsWith(segmentsOf(path), ending));
}
