import { ConfigError } from '@phpclaw/core';
import { mailAddresses } from '../values/mail-addresses.js';
import { wildcard } from '../values/wildcard.js';

const isAddressPattern = (pattern: string): boolean => /^[^@/:]+@[^@/:]+$/.test(pattern);

export function allowRule(owner: string, allowed: readonly unknown[]): (value: unknown) => boolean {
  if (!allowed.every((item) => ['string', 'number', 'boolean'].includes(typeof item)))
    throw new ConfigError(`${owner}.allow must list strings, numbers, true or false.`);
  const patterns = allowed.filter((item) => typeof item === 'string');
  const addressTests = patterns.filter(isAddressPattern).map((pattern) => wildcard(pattern.toLowerCase()));
  const wholeTests = patterns.filter((pattern) => !isAddressPattern(pattern)).map(wildcard);
  return (value) => {
    if (typeof value !== 'string') return allowed.includes(value);
    if (wholeTests.some((test) => test(value))) return true;
    return mailAddresses(value)?.every((address) => addressTests.some((test) => test(address))) ?? false;
  };
}
