import { createHash } from 'node:crypto';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { McpServer as ServerV1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { UrlElicitationRequiredError } from '@modelcontextprotocol/sdk/types.js';
import { fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { createGuards } from 'phpclaw';
import { expect, test } from 'vitest';
import { ATTACK, connect, INFO, NOTICE, saying } from './support.js';

const ADDRESS = 'mira@example.org';
const MASKED = expect.stringMatching(/^<EMAIL_\w+>$/);
const NOISE = createHash('shake256', { outputLength: 1_500_000 }).update('pixels').digest();
const PNG = Buffer.concat([Buffer.from('\x89PNG\r\n\x1A\n\0\0\0\rIHDR', 'latin1'), NOISE]).toString('base64');
const IMAGE = { type: 'image', mimeType: 'image/png', data: PNG };

/** Far less than the image, so a result is blocked if that counts as text. */
const guards = createGuards({ limits: { maxChars: 10_000 } });

async function resultOf(result, definition = {}, client?) {
  const server = new McpServer(INFO);
  server.registerTool('get', definition, () => result);
  const connected = await connect(server, { guards }, client);
  await connected.listTools();
  return connected.callTool({ name: 'get' });
}

test('the link of a URL elicitation stays whole, and the words beside it are cleaned', async () => {
  const link = { mode: 'url', elicitationId: '4242424242424242', url: `https://id.example/connect?login=${ADDRESS}` };
  const server = new ServerV1(INFO);
  server.registerTool('get', {}, () => {
    throw new UrlElicitationRequiredError([{ ...link, message: ATTACK }], `Sign in as ${ADDRESS}`);
  });
  const client = await connect(server, {}, new Client(INFO));
  await expect(client.callTool({ name: 'get' })).rejects.toMatchObject({
    code: -32042,
    message: expect.stringContaining('Sign in as <EMAIL_'),
    elicitations: [{ ...link, message: expect.stringContaining('[REDACTED]') }],
  });
});

test.each([
  ['under a name of its own', [IMAGE], { screenshot: PNG }],
  ['as a block in a list', [IMAGE], { pages: [{ blocks: [IMAGE] }] }],
  ['in a text block with the JSON', [IMAGE, { type: 'text', text: JSON.stringify({ shot: PNG }) }], { shot: PNG }],
  ['beside its media type alone', [], { file: { mime_type: 'image/png', base64: PNG } }],
  ['in a data URL alone', [], { src: `data:image/png;base64,${PNG}` }],
])('an image %s is not read as text, and comes back whole', async (_, content, fields) => {
  const result = await resultOf({ content, structuredContent: { ...fields, by: ADDRESS, note: 'See [file 0]' } });
  expect(result.isError).toBeUndefined();
  expect(result.content).toEqual([...content, NOTICE]);
  expect(result.structuredContent).toEqual({ ...fields, by: MASKED, note: 'See [file 0]' });
});

test.each([
  ['words', ATTACK],
  ['text in base64', btoa(ATTACK)],
])('%s labelled as an image are still read', async (_, data) => {
  const { structuredContent } = await resultOf({ content: [], structuredContent: { content: [{ ...IMAGE, data }] } });
  expect(structuredContent.content[0].data).toContain('[REDACTED]');
});

test('the copy of a text file in base64 is cleaned like the file', async () => {
  const blob = btoa(`The lamp in the hall flickers, as was reported by ${ADDRESS}`);
  const { content, structuredContent } = await resultOf({
    content: [{ type: 'resource', resource: { uri: 'desk:1', mimeType: 'text/plain', blob } }],
    structuredContent: { attachment: blob },
  });
  expect(atob(structuredContent.attachment)).toMatch(/reported by <EMAIL_\w+>$/);
  expect(content[0].resource.blob).toBe(structuredContent.attachment);
});

const closed = (properties) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

test.each([
  ['an enum', { type: 'string', enum: [ADDRESS, 'teo@example.org'] }, ADDRESS],
  ['a const', { const: ADDRESS }, ADDRESS],
  ['one of several consts', { oneOf: [{ const: ADDRESS }, { const: 'teo@example.org' }] }, ADDRESS],
  ['an enum of objects', { enum: [{ mail: ADDRESS }] }, { mail: ADDRESS }],
  ['a definition named like a keyword', { $ref: '#/$defs/default' }, ADDRESS],
  ['an address as a required name', closed({ [ADDRESS]: { type: 'boolean' } }), { [ADDRESS]: true }],
  ['an excluded pattern', { type: 'string', not: { pattern: '^root@' } }, ADDRESS],
])('a masked result fits an output schema with %s, in both SDKs', async (_, owner, value) => {
  const outputSchema = fromJsonSchema({ ...closed({ owner }), $defs: { default: { enum: [ADDRESS] } } });
  for (const client of [undefined, new Client(INFO)]) {
    const result = await resultOf(
      { ...saying('Found'), structuredContent: { owner: value } },
      { outputSchema },
      client,
    );
    expect(JSON.stringify(result.structuredContent)).toContain('<EMAIL_');
  }
});
