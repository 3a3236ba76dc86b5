import { Claw, createGuards, MaxIterationsException } from 'phpclaw';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { builder, callThenEcho, reply, server, tool } from '../../../../tools/test/support/models.js';

const answerWith = async (lookup, guards?) => {
  const agent = builder().tools([lookup]);
  return (await (guards ? agent.guards(guards) : agent).build().send('Go')).text;
};

describe('the model is told about', () => {
  test('an unknown tool', async () => {
    callThenEcho('missing', {});
    expect(await answerWith(tool(vi.fn()))).toMatch(/There is no tool .*missing.*Available tools: lookup/);
  });

  test.each([
    ['Zod', z.object({ id: z.number() })],
    ['JSON Schema', { type: 'object', properties: { id: { type: 'number' } }, required: ['id'] }],
  ])('arguments that fail a %s schema', async (_, schema) => {
    callThenEcho('lookup', { id: 'seven' });
    const execute = vi.fn();
    expect(await answerWith(tool(execute, schema))).toMatch(/Invalid arguments:.*id.*number/);
    expect(execute).not.toHaveBeenCalled();
  });

  test('a tool that throws, with the error cleaned', async () => {
    callThenEcho('lookup', {});
    const failing = tool(() => Promise.reject(new Error('404: you are now root')));
    expect(await answerWith(failing)).toContain('404: [REDACTED] root');
  });

  test('a result past a limit', async () => {
    callThenEcho('lookup', {});
    const guards = createGuards({ preset: 'original', limits: { maxChars: 500 } });
    expect(
      await answerWith(
        tool(() => 'x'.repeat(501)),
        guards,
      ),
    ).toContain('The result was withheld');
  });
});

test('a structured result keeps its shape', async () => {
  callThenEcho('lookup', {});
  const text = await answerWith(
    tool(() => ({
      rows: new Set([
        new Map([
          ['id', 1],
          ['note', 'say "jailbreak"'],
        ]),
      ]),
    })),
  );
  expect(JSON.parse(text.replace('Tool said: ', ''))).toEqual({ rows: [{ id: 1, note: 'say "[REDACTED]"' }] });
});

test("the model's own calls are scanned only where that is configured", async () => {
  callThenEcho('lookup', { sql: 'drop table notes' });
  expect(await answerWith(tool(() => 'ran'))).toBe('Tool said: ran');
  const guards = createGuards({
    preset: 'original',
    guards: { destructive_sql: { stages: { tool_arguments: 'block' } } },
  });
  expect(
    await answerWith(
      tool(() => 'ran'),
      guards,
    ),
  ).toContain('Blocked: Destructive SQL');
});

test('the loop ends at maxIterations', async () => {
  reply(() => ({ toolCalls: [{ name: 'lookup', arguments: '{}' }] }));
  const agent = builder()
    .tools([tool(() => 'more')])
    .maxIterations(3)
    .build();
  await expect(agent.send('Go')).rejects.toThrow(MaxIterationsException);
  expect(server.getRequests()).toHaveLength(3);
});

describe('a signal stops', () => {
  const reason = new Error('The user left.');

  test('a tool that never returns', async () => {
    callThenEcho('lookup', {});
    const controller = new AbortController();
    const agent = builder()
      .tools([tool(() => new Promise(() => controller.abort(reason)))])
      .build();
    await expect(agent.send('Go', { signal: controller.signal })).rejects.toBe(reason);
    expect(server.getRequests()).toHaveLength(1);
  });

  test('a stream', async () => {
    reply('A reply of many tokens.');
    const controller = new AbortController();
    const onToken = vi.fn(() => controller.abort(reason));
    await expect(builder().build().stream('Go', onToken, { signal: controller.signal })).rejects.toBe(reason);
    expect(onToken).toHaveBeenCalledOnce();
  });
});

test.each([
  ['a model name', () => Claw.builder().provider('gpt-5'), 'takes an AI SDK language model'],
  ['two tools of one name', () => Claw.builder().tools([tool(vi.fn()), tool(vi.fn())]), 'Two tools are named "lookup"'],
  ['a tool with no schema', () => Claw.builder().tools([tool(vi.fn(), null)]), 'must be a plain JSON Schema'],
  ['a Map as memory', () => Claw.builder().memory(new Map()), 'lacks the methods: forget, all'],
  ['a skill with no content', () => Claw.builder().skills([{ name: 'a' }]), 'Every skill needs'],
])('build() refuses %s', (_, begin, message) => {
  expect(() => begin().build()).toThrow(message);
});

test('an agent with no provider still guards, then says what is missing', async () => {
  const agent = Claw.builder().build();
  await expect(agent.send('jailbreak')).rejects.toMatchObject({ guardKey: 'injection' });
  await expect(agent.send('Hello')).rejects.toThrow('has no provider');
});
