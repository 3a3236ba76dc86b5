import { createGuards, GuardException, GuardRegistry, HookRegistry, PiiDetectionGuard } from 'phpclaw';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { builder, callThenEcho, reply, server, tool } from '../../../../tools/test/support/models.js';

afterEach(() => {
  GuardRegistry.reset();
  HookRegistry.reset();
});

function listening(begin = builder()) {
  const events = [];
  const agent = begin.on('*', (event) => events.push(event)).build();
  return { agent, events, names: () => events.map(({ event }) => event).filter((name) => name !== 'provider.token') };
}

describe('events', () => {
  test('of a streamed turn with a skill and a tool come in order, under one run', async () => {
    callThenEcho('lookup', { id: 1 });
    const skills = [{ name: 'orders', description: 'An order', content: 'Be kind.' }];
    const { agent, events, names } = listening(
      builder()
        .skills(skills)
        .tools([tool(() => 'jailbreak')]),
    );
    const { response } = await agent.streamInConversation(await agent.conversation('c1'), 'My order?', () => {});
    const asking = ['agent.iteration', 'provider.request', 'provider.response'];
    expect(names()).toEqual([
      ...[
        'skill.registered',
        'memory.read',
        'memory.write',
        'memory.read',
        'conversation.start',
        'skill.matched',
        'skill.loaded',
        'agent.before',
        'stream.start',
      ],
      ...[...asking, 'tool.before', 'guard.tool_output_redacted', 'tool.after', ...asking],
      ...['stream.end', 'agent.after', 'memory.write', 'conversation.end'],
    ]);
    for (const event of events.slice(3))
      expect(event).toMatchObject({ run_id: response.runId, conversation_id: 'c1', streaming: true });
    expect(events.find(({ event }) => event === 'tool.after')).toMatchObject({
      parent_run_id: `${response.runId}_I1`,
      tool_name: 'lookup',
      tool_input: { id: 1 },
      tool_result: '[REDACTED]',
    });
  });

  test('of a block are guard.blocked alone', async () => {
    const { agent, events } = listening();
    await expect(agent.send('a jailbreak')).rejects.toThrow(GuardException);
    expect(events).toMatchObject([
      { event: 'guard.blocked', message: 'a jailbreak', guard: 'InjectionGuard', run_id: expect.any(String) },
    ]);
  });

  test('of a failed stream', async () => {
    server.nextRequestError(500);
    const { agent, names } = listening();
    await expect(agent.stream('Hi', () => {})).rejects.toThrow('The provider');
    expect(names().slice(-3)).toEqual(['provider.error', 'stream.abort', 'agent.error']);
  });

  test('cannot be used to change the run', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    callThenEcho('lookup', { id: 1 });
    const agent = builder()
      .tools([tool(({ id }) => ({ id }))])
      .on('tool.before', ({ tool_input }) => (tool_input.id = 2))
      .on('tool.after', ({ tool_result }) => (tool_result.id = 3))
      .on('*', () => Promise.reject(new Error('broken')))
      .build();
    expect((await agent.send('Go')).text).toBe('Tool said: {"id":1}');
  });
});

describe('the private view', () => {
  test('follows the registry, where a guard stands in for its default, and leaves it alone', async () => {
    reply('Fine.');
    const agent = builder().build();
    await expect(agent.send('mira@example.org')).rejects.toThrow(GuardException);
    expect(GuardRegistry.keys()).toEqual([]);
    GuardRegistry.register(new PiiDetectionGuard({ blockOnDetection: false }));
    expect((await agent.send('mira@example.org')).text).toBe('Fine.');
  });

  test('without the defaults still cleans tool output', async () => {
    callThenEcho('lookup', {});
    const agent = builder()
      .useDefaultGuards(false)
      .tools([tool(() => 'jailbreak')])
      .build();
    expect((await agent.send('jailbreak')).text).toBe('Tool said: [REDACTED]');
  });

  test('keeps 200 concurrent sends over two agents apart', async () => {
    reply(({ messages }) => ({ content: messages.at(-1).content }));
    const heardByAll = vi.fn();
    HookRegistry.on('agent.after', heardByAll);
    const tenant = (name, banned) => {
      const scan = async (text) => {
        if ((await text).includes(banned)) throw new GuardException(`Banned by ${name}.`);
      };
      return { name, banned, ...listening(builder().guards(createGuards({ preset: 'none', use: [{ scan }] }))) };
    };
    const tenants = [tenant('north', 'apple'), tenant('south', 'pear')];

    await Promise.all(
      Array.from({ length: 200 }, async (_, index) => {
        const { name, banned, agent } = tenants[index % 2];
        const [id, message] = [`c${index >> 1}`, `${name} ${index} ${index % 4 < 2 ? 'apple' : 'pear'}`];
        const outcome = await agent.sendInConversation(await agent.conversation(id), message).then(
          ({ response }) => response.text,
          (error) => error.message,
        );
        const blocked = message.includes(banned);
        expect(outcome).toBe(blocked ? `Banned by ${name}.` : message);
        expect((await agent.conversation(id)).history.map(({ content }) => content)).toEqual(
          blocked ? [] : [message, message],
        );
      }),
    );
    expect(JSON.stringify(tenants[0].events)).not.toContain('south');
    expect(JSON.stringify(tenants[1].events)).not.toContain('north');
    for (const { names } of tenants) expect(names().filter((name) => name === 'agent.after')).toHaveLength(50);
    expect(heardByAll).toHaveBeenCalledTimes(100);
  });
});
