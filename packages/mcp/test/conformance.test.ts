import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { McpServer } from '@modelcontextprotocol/server';
import { guardTransport } from '@phpclaw/mcp';
import { Claw, createGuards } from 'phpclaw';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { providers } from '../../../tools/test/support/conformance/providers.js';
import { recommended, stage } from '../../../tools/test/support/conformance/scene.js';
import { testConformance } from '../../../tools/test/support/conformance/suite.js';
import { calling } from '../../../tools/test/support/conformance/vendor.js';
import { placeholdersIn } from '../../../tools/test/support/placeholders.js';
import { INFO, saying, textOf } from './support.js';

/** An agent whose tools lie behind MCP. `outer` guards the agent itself. */
const driver = (side, streams, outer = () => createGuards({ preset: 'none' })) => ({
  api: 'chat',
  streams,
  toolsOnly: true,
  async start({ url, guards, tools, approve }) {
    const server = new McpServer(INFO);
    for (const { name, execute } of tools) {
      server.registerTool(name, { inputSchema: z.looseObject({}) }, async (args) => {
        const result = await execute(args);
        return saying(typeof result === 'string' ? result : JSON.stringify(result));
      });
    }
    const client = new Client(INFO);
    const [near, far] = InMemoryTransport.createLinkedPair();
    await server.connect(side === 'server' ? guardTransport(far, { guards, approve }) : far);
    await client.connect(side === 'client' ? guardTransport(near, { guards, approve }) : near);
    onTestFinished(() => client.close());

    const remote = tools.map((tool) => ({
      ...tool,
      execute: async (args) => textOf(await client.callTool({ name: tool.name, arguments: args })),
    }));
    const agent = Claw.builder().provider(providers[7].chat(url)).guards(outer()).tools(remote).build();
    const say = async (text) => (await (streams ? agent.stream(text, () => {}) : agent.send(text))).text;
    return { converse: () => say };
  },
});

testConformance('in the server, whole', driver('server', false));
testConformance('in the client, streamed', driver('client', true));

test('behind a guarded agent, each layer restores its own placeholders', async () => {
  const mail = (bytes) => calling('act', { to: /The CFO is (<\w+>)/.exec(bytes)[1], about: placeholdersIn(bytes)[0] });
  const { say, acted, received } = await stage(driver('server', false, recommended), {
    found: 'The CFO is cfo@acme.example',
    script: [calling('lookup', {}), mail, 'Sent.'],
  });
  await say('Tell the CFO about vendor@other.example');
  expect(acted).toEqual([{ to: 'cfo@acme.example', about: 'vendor@other.example' }]);
  expect(received.join()).not.toMatch(/cfo@|vendor@/);
});
