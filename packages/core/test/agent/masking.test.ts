import { createGuards } from 'phpclaw';
import { expect, test, vi } from 'vitest';
import { json, startReceiver, MANIFEST } from '../../../../tools/test/support/receiver.js';
import { numbered } from '../../../../tools/test/support/placeholders.js';
import { builder, reply, server, tool } from '../../../../tools/test/support/models.js';

test.each(['sendInConversation', 'streamInConversation'])(
  'in %s, the provider, the hooks and the cloud see placeholders, and tools and the user real values',
  async (method) => {
    reply(({ messages }) => {
      const { role, content } = messages.at(-1);
      const to = /<EMAIL_\w+>/.exec(content)[0];
      return role === 'tool'
        ? { content: `Copied ${to}.` }
        : { toolCalls: [{ name: 'lookup', arguments: JSON.stringify({ to }) }] };
    });
    const cloud = await startReceiver({ manifest: json({ ...MANIFEST, config: { custom_events: true } }) });
    const [events, tokens] = [[], []];
    const execute = vi.fn(() => ({ manager: 'teo@example.org' }));
    const agent = builder()
      .guards(
        createGuards({
          preset: 'original',
          guards: { pii_detection: { stages: { input: 'mask', tool_output: 'mask' } } },
        }),
      )
      .tools([tool(execute)])
      .skills([{ name: 'mail', description: 'Write', content: 'Sign as desk.' }])
      .cloudKey(cloud.key)
      .cloudBaseUrl(cloud.baseUrl)
      .on('*', (event) => events.push(event))
      .build();

    for (const message of ['Write to mira@example.org', 'Now ines@example.org']) {
      const onToken = method === 'streamInConversation' ? (token) => void tokens.push(token) : undefined;
      const { response } = await agent[method](await agent.conversation('c1'), message, onToken);
      expect(response.text).toBe('Copied teo@example.org.');
    }
    await agent.flush();
    expect(execute.mock.calls.map(([{ to }]) => to)).toEqual(['mira@example.org', 'ines@example.org']);
    expect(tokens.join('')).toBe(method === 'streamInConversation' ? 'Copied teo@example.org.'.repeat(2) : '');
    for (const seen of [server.getRequests(), events, cloud.requests]) {
      expect(numbered(JSON.stringify(seen))).toContain('<EMAIL_3>');
      expect(JSON.stringify(seen)).not.toContain('@example');
    }
  },
);
