import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMessage } from '../src/proxy/read-message.js';
import { CLI } from './support.js';

const ECHO = [process.execPath, '-e', 'process.stdin.pipe(process.stdout)'];
const PING = '{"id":"last","method":"ping"}';

/** Gives what comes back for a line, once a later message has shown that the proxy is alive. */
function echoed(line) {
  const options = { cwd: tmpdir(), input: `${line}\n${PING}\n`, encoding: 'utf8', maxBuffer: 2 ** 26 };
  const { stdout, status } = spawnSync(process.execPath, ['--max-old-space-size=200', CLI, '--', ...ECHO], options);
  const lines = stdout.trimEnd().split('\n');
  expect([status, lines.pop()]).toEqual([0, PING]);
  return lines.join('\n');
}

const call = (args) => `{"id":1,"method":"tools/call","params":{"name":"t","arguments":${args}}}`;
const nested = `${'['.repeat(10_000)}${']'.repeat(10_000)}`;

test.each([
  ['a repeated key and deep lists', `{"id":1,"method":"a","params":1,"params":${nested}}`, /nested too deeply/],
  ['deep arguments', call(`{"a":${nested}}`), /"isError":true|"error"/],
  ['two million empty strings', call(`{"a":[${'"",'.repeat(2_000_000)}""]}`), /"isError":true/],
  ['an integer of ten million digits', `{"id":1,"result":{"a":"jailbreak","n":${'7'.repeat(1e7)}}}`, /"n":7777/],
  ['NaN, as Python writes it', '{"id":1,"result":{"mean":NaN,"text":"NaN"}}', /"mean":null,"text":"NaN"/],
  ['a result that is not JSON', '{"id":1,"result":{oops}}', /-32700/],
])('answers a line with %s', (_, line, answer) => {
  expect(echoed(line).slice(0, 400)).toMatch(answer);
});

const seeded = { seed: 7, numRuns: 500 };

test('any JSON is read as JSON.parse reads it', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom(0, 2), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      const read = readMessage(text);
      expect([JSON.stringify(read.value), read.isPlain]).toEqual([JSON.stringify(JSON.parse(text)), true]);
    }),
    seeded,
  );
});

test('text counts as plain only if it is JSON with no repeated key', () => {
  const piece = fc.constantFrom('"a":1', '"a":', '"\\u0061":2', '"b\\":":', '"\\\\"', '{', '}', ',', 'NaN', '[', ']');
  let repeats = 0;
  const check = (pieces) => {
    const text = `{"a":0,${pieces.join('')}}`;
    let read;
    try {
      read = readMessage(text);
    } catch {
      return void expect(() => JSON.parse(text)).toThrow(SyntaxError);
    }
    const isRepeated = read.value.a !== 0;
    repeats += Number(isRepeated);
    if (isRepeated || text.includes('NaN')) expect(read.isPlain).toBe(false);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 4 }), check), { ...seeded, numRuns: 3000 });
  expect(repeats).toBeGreaterThan(10);
});
