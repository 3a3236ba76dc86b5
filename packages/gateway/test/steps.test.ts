import { Validator } from '@cfworker/json-schema';
import { expect, test } from 'vitest';
import { as, ATTACK, chatOf, EMAIL, limitOf, PLACEHOLDER, REFUNDS, setUp } from './support.js';

/** Holds each request and answer to the description that the server gives. */
async function describedGateway(options) {
  const gateway = await setUp(options);
  const { json: description } = await gateway.send('/openapi.json');
  function errorsOf({ content }, value) {
    const schema = { ...content['application/json'].schema, components: description.components };
    return new Validator(schema, '2020-12').validate(value).errors;
  }
  async function step(name, body, headers) {
    const { requestBody, responses } = description.paths[`/guard/${name}`].post;
    const { status, json, code } = await gateway.step(name, body, headers);
    expect(errorsOf(requestBody, body).length === 0).toBe(code !== 'bad_request');
    expect(errorsOf(responses[status] ?? responses.default, json)).toEqual([]);
    if (status === 200) {
      const { properties } =
        description.components.schemas[responses[200].content['application/json'].schema.$ref.split('/').at(-1)];
      expect(Object.keys(json).filter((field) => !(field in properties))).toEqual([]);
    }
    return json;
  }
  return { ...gateway, description, step };
}

test('the description has every route, and no other', async () => {
  const { description, send } = await describedGateway();
  expect(description.openapi).toBe('3.1.0');
  const steps = (await send('/guard/other', {})).json.error.message.match(/are (.*)\./)[1].split(', ');
  const routes = [...steps.map((step) => `/guard/${step}`), '/health', '/metrics', '/openapi.json'];
  expect(Object.keys(description.paths)).toEqual(routes);
  for (const [path, methods] of Object.entries(description.paths)) {
    const statuses = [(await send(path)).status, (await send(path, {})).status];
    expect(statuses, path).toEqual(methods.get ? [200, 405] : [405, 400]);
  }
});

test('the steps take a value to the tool and back to the user', async () => {
  const { step } = await describedGateway();
  const { text, conversation } = await step('admit', { text: `I am ${EMAIL}` });
  const [email] = PLACEHOLDER.exec(text);
  const call = { conversation, id: 'c1', name: 'find' };
  expect(await step('toolCall', { ...call, args: { email } })).toMatchObject({ args: { email: EMAIL } });
  const { value } = await step('toolResult', { ...call, result: { driver: 'teo@example.org' } });
  expect(value.driver).toMatch(PLACEHOLDER);
  expect((await step('context', { conversation, text: `Orders of ${EMAIL}` })).text).toBe(`Orders of ${email}`);
  expect(await step('reply', { conversation, text: value.driver })).toMatchObject({
    text: 'teo@example.org',
    masked: value.driver,
  });
  const inHeader = { 'x-phpclaw-conversation': conversation };
  expect((await step('reply', { value: [email] }, inHeader)).value).toEqual([EMAIL]);
  expect((await step('toolCall', { name: 'find', args: { email } })).rule).toBe('unresolved_placeholder');
});

test('a chat is cleaned, and a block is a verdict', async () => {
  const { step } = await describedGateway({ config: limitOf(2) });
  const { messages } = chatOf(`I am ${EMAIL}`);
  const cleaned = await step('admit', { messages }, as('ada'));
  expect(cleaned.messages[0].content).toMatch(PLACEHOLDER);
  expect(JSON.stringify(cleaned)).not.toContain(EMAIL);
  expect(await step('admit', { text: ATTACK }, as('ada'))).toMatchObject({ allowed: false, code: 'blocked' });
  const limited = await step('admit', { text: 'Hi' }, as('ada'));
  expect(limited).toMatchObject({ allowed: false, code: 'rate_limited', retryAfterSeconds: expect.any(Number) });
});

test('a ticket works once, for its caller and its call', async () => {
  const { step } = await describedGateway({ config: REFUNDS });
  const ask = () => step('toolCall', { id: 'c1', name: 'refund', args: { amount: 100 } }, as('ada'));
  const { ticket, conversation } = await ask();
  const redeem = (more, caller = 'ada') => step('redeem', { ticket, approved: true, ...more }, as(caller));
  expect((await redeem({}, 'bo')).error.code).toBe('invalid_ticket');
  expect((await redeem({ args: { amount: 400 } })).error.code).toBe('invalid_ticket');
  expect(await redeem({ conversation })).toEqual({
    decision: 'allow',
    id: 'c1',
    name: 'refund',
    args: { amount: 100 },
  });
  expect((await redeem()).error.message).toBe('The ticket has been used already.');
  expect((await redeem({ ticket: (await ask()).ticket, approved: false })).decision).toBe('deny');
});

test('every digit of a number is kept, and a limit still reads it', async () => {
  const { step } = await setUp({ config: REFUNDS });
  const args = '{"order":9007199254740993,"amount":100.10}';
  const asked = await step('toolCall', `{"name":"refund","args":${args}}`);
  expect(asked.json.decision).toBe('ask');
  expect((await step('redeem', { ticket: asked.json.ticket, approved: true })).body).toContain(args);
  expect((await step('toolResult', `{"name":"find","result":${args}}`)).body).toContain(args);
});

test.each(['tool-call', 'tool_call', 'toolCall/'])('%s names a step, and null is absent', async (name) => {
  const { step } = await setUp();
  expect((await step(name, { id: null, name: 'find', args: {} })).json.decision).toBe('allow');
});

test.each([
  ['admit', {}, 'either "text" or "messages"'],
  ['admit', { text: 7 }, '"text" must be a string'],
  ['admit', { txt: 'Hi' }, 'Did you mean "text"?'],
  ['toolCall', { name: 'find' }, 'needs "args"'],
  ['toolCall', { name: 'find', args: {}, effect: 'reads' }, 'Did you mean "read"?'],
  ['redeem', { ticket: 'x', approved: 'yes' }, 'true or false'],
  ['reply', [], 'not a JSON object'],
])('%s refuses %j, as its description does', async (name, body, cause) => {
  const { step } = await describedGateway();
  expect((await step(name, body)).error.message).toContain(cause);
});

test.each([
  ['admit', `{"text": "I am ${EMAIL}`, 'not a JSON object'],
  ['admit', Buffer.from('{"text":"caf\u00E9"}', 'latin1'), 'not UTF-8'],
  ['admit', { messages: [EMAIL] }, 'message'],
  ['toolCall', `{"name":"find","args":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'nested too deeply'],
  ['reply', { text: 'Dear <EMAIL_k3f9x2tb>' }, 'Send the "conversation"'],
])('%s refuses a bad body without quoting it (%#)', async (name, body, cause) => {
  const { status, json } = await (await setUp()).step(name, body);
  expect([status, json.error.message]).toEqual([400, expect.stringContaining(cause)]);
  expect(json.error.message).not.toContain(EMAIL);
});
