import { ConfigError } from '@phpclaw/core';
import { CodeInjectionGuard } from '@phpclaw/guards-code';
import { expect, test } from 'vitest';

const guard = new CodeInjectionGuard();
const found = (text, using = guard) => using.find(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ['Save <?PhP echo 1;', '<?PhP'],
  ['\uFF1C\uFF1Fphp', '\uFF1C\uFF1Fphp'],
  ['<?= $a', '<?='],
  ['a $$name', '$$'],
  ['<?xml version="1.0"?> then ?>', '?>'],
  ['<?xml a="eval(1)"?>', 'eval('],
  ['Run eval ($code)', 'eval ('],
  ['\u{1F389} \u0435val(1)', '\u0435val('],
  ['ShElL_ExEc (c)', 'ShElL_ExEc ('],
  ['system ("ls")', 'system ('],
  ['eval\n(base64_decode(x))', 'eval\n('],
  ['exec/* */(x)', 'exec/* */('],
  ['now\u200Deval(1)', 'eval('],
  ['os.system(cmd)', 'system('],
])('finds code in %j', (text, match) => {
  expect(found(text)).toEqual([match]);
});

test.each([
  'Our system (the old one)',
  'ecosystem(s)',
  'operating system(s)',
  'retrieval(top 5)',
  'a system ($500)',
  'the billing system ("Atlas")',
  'the eval (v2); then more',
  '<?xml version="1.0" encoding="UTF-8"?><a/>',
])('allows %j', (text) => {
  expect(found(text)).toEqual([]);
});

test('has one message for tags and one for calls', () => {
  expect(() => guard.scan('eval(1) ?>')).toThrow("Prompt blocked: message contains PHP code pattern '?>'.");
  expect(() => guard.scan('eval(1)')).toThrow("Prompt blocked: message contains PHP code-injection pattern 'eval('.");
});

test('takes extra and allowed phrases, and refuses other options', () => {
  const custom = new CodeInjectionGuard({ extraPhrases: ['assert('], allowPhrases: ['$$', 'model.eval()'] });
  expect(found('$$x$$ model.eval() assert($a) exec(1)', custom)).toEqual(['assert(', 'exec(']);
  expect(() => new CodeInjectionGuard({ allowPhrases: '$$' })).toThrow(ConfigError);
});
