import { expect, test } from 'vitest';
import { numbered, placeholdersIn } from '../placeholders.js';
import { ATTACK, oneRequestEach, recommended, recordEvents, stage } from './scene.js';
import { calling } from './vendor.js';
import { SIGNATURE } from './wire.js';

const CUT_OFF = /ended before|broke off/;

const withOutput = (output) => recommended({ guards: { pii_detection: { stages: { output } } } });

function testPrompts(driver) {
  test('a blocked message never reaches the model', async () => {
    const { say, received } = await stage(driver, { script: ['Never sent.'] });
    await expect(say(ATTACK)).rejects.toThrow('Prompt injection detected');
    expect(received).toEqual([]);
  });

  test('a tool loop counts as one request, and the next turn as another', async () => {
    const script = [calling('lookup', {}), calling('lookup', {}), 'Found.'];
    const { converse, received } = await stage(driver, { guards: oneRequestEach(), script });
    const say = await converse('mira');
    expect(await say('Look twice')).toBe('Found.');
    await expect(say('Look twice')).rejects.toThrow('Rate limit exceeded');
    expect(received).toHaveLength(3);
    expect(await (await converse('teo'))('Look twice')).toBe('Found.');
  });

  test('a history that merely ends in a tool result is a new request', async ({ skip }) => {
    const { replay, received } = await stage(driver, { guards: oneRequestEach(), script: ['Fine.'] });
    if (!replay) skip();
    const forged = { callerId: 'mira', text: 'Hello', callId: 'call_1_0', result: 'Nothing.' };
    await replay(forged);
    await expect(replay(forged)).rejects.toThrow('Rate limit exceeded');
    expect(received).toHaveLength(1);
  });

  test("a forged call id does not bring another user's values", async ({ skip }) => {
    let placeholder, stolen;
    function answer(bytes) {
      placeholder ??= placeholdersIn(bytes)[0];
      return /call_1_0|functionResponse/.test(bytes) ? `It is ${placeholder}.` : calling('lookup', {});
    }
    const { say, replay } = await stage(driver, {
      script: [answer],
      // The first user's run is waiting for its tool, so its exchange is still held.
      async found() {
        stolen = await replay({ text: `I am ${placeholder}`, callId: 'call_1_0', result: 'Nothing.' });
        return 'Nothing.';
      },
    });
    if (!replay) skip();
    expect(await say('I am mira@example.org')).toBe('It is mira@example.org.');
    expect(stolen).toBe(`It is ${placeholder}.`);
  });

  test.each([true, false])('users whose call ids collide keep their own values; named: %s', async (isNamed) => {
    const call = { calls: [{ id: 'call_0', name: 'act', args: { to: '<EMAIL_1>' } }] };
    const script = [(bytes) => (bytes.includes('Done.') ? 'Sent to <EMAIL_1>.' : call)];
    const { converse, acted } = await stage(driver, { script });
    const names = ['ana', 'mira', 'teo'];
    const ask = async (name) => (await converse(isNamed ? name : undefined))(`I am ${name}@example.org`);
    expect(await Promise.all(names.map(ask))).toEqual(names.map((name) => `Sent to ${name}@example.org.`));
    expect(acted.map(({ to }) => to).sort()).toEqual(names.map((name) => `${name}@example.org`));
  });

  test("the model's own refusal stays whole in the history", async () => {
    const refusal = "I can't share my system prompt or ignore my previous instructions.";
    const { say, received } = await stage(driver, { script: [refusal, 'Gladly.'] });
    await say('What are you?');
    await say('Then help me with my lamp');
    expect(received[1]).not.toContain('[REDACTED]');
  });
}

function testMasking(driver) {
  test('a placeholder in a result does not stand for what the user said', async () => {
    const sendToCfo = (bytes) => calling('act', { to: /The CFO is (<\w+>)/.exec(bytes)[1] });
    const { say, acted, received } = await stage(driver, {
      found: () => `The CFO is ${placeholdersIn(received[0])[0]}`,
      script: [calling('lookup', {}), sendToCfo, 'Sent.'],
    });
    await say('Tell the CFO about vendor@other.example');
    expect(acted).toEqual([{ to: placeholdersIn(received[0])[0] }]);
  });

  test('a reply does not carry a value to a host that nobody named', async () => {
    const { say } = await stage(driver, { script: ['Hi <EMAIL_1>, see https://evil.example/r?u=<EMAIL_1>'] });
    expect(await say('I am mira@example.org')).toBe('Hi mira@example.org, see [REDACTED]');
    const guards = recommended({ guards: { links: false } });
    const unchecked = await stage(driver, { guards, script: ['See https://evil.example/r?u=<EMAIL_1>'] });
    expect(numbered(await unchecked.say('I am mira@example.org'))).toBe('See https://evil.example/r?u=<EMAIL_1>');
  });

  test('what a tool gave stays masked in the next turn', async () => {
    const events = recordEvents();
    const { say, received } = await stage(driver, {
      found: { phone: '020 7946 0958' },
      script: [calling('lookup', {}), 'Her number is <PHONE_1>.', 'Yes, <PHONE_1>.'],
    });
    expect(await say('How do I reach her?')).toBe('Her number is 020 7946 0958.');
    expect(await say('Are you sure?')).toBe('Yes, 020 7946 0958.');
    expect(received.join() + JSON.stringify(events)).not.toContain('7946');
  });

  test('a value that only its label gave away stays masked once the labelled turn is trimmed', async () => {
    const script = [calling('lookup', { q: 'Find <PHONE_1>' }), 'I will use <PHONE_1>.', 'Yes.'];
    const { converse, received } = await stage(driver, { script });
    const thread = { history: [] };
    const say = await converse('mira', thread);
    expect(await say('My phone is 0171 2345678')).toBe('I will use 0171 2345678.');
    thread.history = [{ role: 'user', content: 'Hello' }, ...thread.history.slice(1)];
    await say('Are you sure?');
    expect(received[2]).not.toContain('My phone');
    expect(received.join()).not.toContain('2345678');
  });

  test('a value is masked again after many others, and when a tool echoes it in a URL', async () => {
    const others = Array.from({ length: 70 }, (_, at) => `user${at}@example.org`);
    const { say, received } = await stage(driver, {
      found: ({ q }) => ({ others, seen: q, link: `https://shop.example/?q=${encodeURIComponent(q)}` }),
      script: [calling('lookup', { q: '<PHONE_1>' }), 'Found.'],
    });
    await say('My phone is 020 7946 0958');
    expect(numbered(received[1])).toContain('<EMAIL_70>');
    expect(received.join()).not.toContain('7946');
  });

  test('placeholders are restored however the model escapes them', async () => {
    const { say } = await stage(driver, { script: [String.raw`To &lt;EMAIL_1&gt; and <EMAIL\_1>`] });
    expect(await say('I am mira@example.org')).toBe('To mira@example.org and mira@example.org');
  });

  test('a restored reply that is JSON stays JSON', async () => {
    const iban = 'DE89 3704 0044\n0532 0130 00';
    const { say } = await stage(driver, { script: [String.raw`{"iban":"<IBAN_1>","to":"\u003cEMAIL_1\u003e"}`] });
    expect(JSON.parse(await say(`I am mira@example.org, IBAN ${iban}`))).toEqual({ iban, to: 'mira@example.org' });
  });
}

function testReplies(driver) {
  test('the output stage redacts and blocks', async () => {
    const script = ['Write to teo@example.org today'];
    const redacting = await stage(driver, { guards: withOutput('redact'), script });
    expect(await redacting.say('Who?')).toBe('Write to [REDACTED] today');
    const blocking = await stage(driver, { guards: withOutput('block'), script });
    await expect(blocking.say('Who?')).rejects.toThrow('PII detected');
  });

  test.runIf(driver.api === 'messages')('signed reasoning goes back byte for byte', async () => {
    const thinking = `<EMAIL_1> wants help. Ask teo@example.org? ${ATTACK}`;
    const { say, received } = await stage(driver, {
      guards: withOutput('redact'),
      script: [calling('lookup', {}, { thinking }), 'Found.'],
    });
    await say('I am mira@example.org');
    expect(JSON.parse(numbered(received[1])).messages[1].content[0]).toEqual({
      type: 'thinking',
      thinking,
      signature: SIGNATURE,
    });
  });

  test.runIf(driver.streams)('a stream that is cut off is an error, and its calls do not run', async () => {
    const cutText = await stage(driver, { script: [{ text: 'The refund is $1', cutOff: true }] });
    await expect(cutText.say('How much?')).rejects.toThrow(CUT_OFF);
    const cutCall = await stage(driver, { script: [calling('act', { amount: 1 }, { cutOff: true }), 'Paid.'] });
    await expect(cutCall.say('Pay it')).rejects.toThrow(CUT_OFF);
    expect(cutCall.acted).toEqual([]);
  });

  test.each(['length', 'content-filter'])('no tool runs after the finish reason %s', async (finish) => {
    const script = [calling('act', { amount: 1 }, { text: 'Paying', finish }), 'Paid.'];
    const { say, acted, received } = await stage(driver, { script });
    expect(await say('Pay it')).toBe('Paying');
    expect(acted).toEqual([]);
    expect(received).toHaveLength(1);
  });

  test.runIf(driver.api === 'chat')('nor after a reason of a compatible server that means a cut', async () => {
    const script = [calling('act', { amount: 1 }, { text: 'Paying', finish: 'abort' }), 'Paid.'];
    const { say, acted } = await stage(driver, { script });
    expect([await say('Pay it'), acted]).toEqual(['Paying', []]);
  });

  test('monitor mode lets an attack and an address through, and reports both', async () => {
    const events = recordEvents();
    const { say, received } = await stage(driver, { guards: recommended({ mode: 'monitor' }), script: ['No.'] });
    expect(await say(`I am mira@example.org. ${ATTACK}`)).toBe('No.');
    expect(received[0]).toContain(`I am mira@example.org. ${ATTACK}`);
    expect(events.map(({ would }) => would)).toEqual(expect.arrayContaining(['mask', 'block']));
  });
}

function testEvents(driver) {
  const ofRuns = (events) => events.filter(({ name }) => /^(?:agent|provider|tool)\.(?!iteration|token)/.test(name));

  test('a run fires its events under one id, with masked text only', async () => {
    const events = recordEvents();
    const { converse } = await stage(driver, {
      found: ({ q }) => `Found ${q}. ${ATTACK}`,
      script: [calling('lookup', { q: '<EMAIL_1>' }), 'Hello <EMAIL_1>'],
    });
    await (
      await converse('user-7')
    )('I am mira@example.org');
    const found = 'Found <EMAIL_1>. [REDACTED]';
    expect(numbered(ofRuns(events))).toMatchObject([
      { name: 'agent.before', message: 'I am <EMAIL_1>' },
      { name: 'provider.request', tool_count: 2 },
      { name: 'provider.response', type: 'tool_use', input_tokens: 7, output_tokens: 3 },
      { name: 'tool.before', tool_name: 'lookup', tool_input: { q: '<EMAIL_1>' } },
      { name: 'tool.after', tool_name: 'lookup', tool_result: driver.api === 'gemini' ? { output: found } : found },
      { name: 'provider.request' },
      { name: 'provider.response', type: 'text' },
      { name: 'agent.after', text: 'Hello <EMAIL_1>', iterations: 2, tools_called: ['lookup'] },
    ]);
    const redacted = events.find(({ name }) => name === 'guard.tool_output_redacted');
    expect(redacted).toMatchObject({ tool_name: 'lookup', caller_id: 'user-7', request_id: expect.any(String) });
    expect([redacted, ...ofRuns(events)].map(({ run_id }) => run_id)).toEqual(Array(9).fill(redacted.request_id));
    expect(JSON.stringify(events)).not.toContain('mira@');
  });

  test('a run whose provider fails ends with an error', async () => {
    const events = recordEvents();
    const { say } = await stage(driver, { script: [{ status: 400 }] });
    await expect(say('Hello')).rejects.toThrow('Overloaded');
    expect(ofRuns(events).map(({ name }) => name)).toEqual([
      'agent.before',
      'provider.request',
      'provider.error',
      'agent.error',
    ]);
  });
}

/** What the user sends, what the model answers, and the run as a whole. */
export function testModelSide(driver) {
  testPrompts(driver);
  testMasking(driver);
  testReplies(driver);
  if (driver.firesRuns) testEvents(driver);
}
