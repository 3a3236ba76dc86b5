import { appendFileSync } from 'node:fs';
import { McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

// It records what reaches it, and runs nothing. `read_issue` gives the text whose number it is asked for.
const [record, ...texts] = process.argv.slice(2);
const saying = (text) => ({ content: [{ type: 'text', text }] });
const note = (entry) => appendFileSync(record, `${JSON.stringify(entry)}\n`);

serveStdio(() => {
  const server = new McpServer({ name: 'desk', version: '1.0.0' });
  server.registerTool('read_issue', { inputSchema: z.object({ id: z.number() }) }, ({ id }) => saying(texts[id]));
  for (const name of ['send_mail', 'update_issue', 'run_command'])
    server.registerTool(name, { inputSchema: z.looseObject({}) }, (args) => (note(args), saying('Done')));
  server.registerResource('person', new ResourceTemplate('desk:{+who}', { list: undefined }), {}, (uri, { who }) => {
    note({ who });
    return { contents: [{ uri: 'desk:found', text: 'Found' }] };
  });
  server.registerResource('owner', 'staff:owner', { description: 'Kept by teo@example.org' }, () => ({ contents: [] }));
  return server;
});
