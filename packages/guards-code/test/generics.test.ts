import { CodeInjectionGuard } from '@phpclaw/guards-code';
import { expect, test } from 'vitest';

test.each([
  ['Is List<?> the same as Map<String, ?>?', []],
  ['a < b, ?>', ['?>']],
  ['x<?php a, ?>', ['<?php']],
])('a generic wildcard is no closing tag: %s', (text, rules) => {
  expect(new CodeInjectionGuard().find(text).map(({ rule }) => rule)).toEqual(rules);
});
