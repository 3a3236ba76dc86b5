import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { guardedFetch } from '@phpclaw/fetch';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { recommended, toolsOf } from './scene.js';
import { calling, startVendor } from './vendor.js';

const SECRET = 'the secret of both instances';
const addressOf = (contact) => `${contact}@example.org`;
const CONTACT = /Contact (c\d+) is ([^\s"]+) today/g;

const turn = fc.record({
  before: fc.constantFrom('nothing', 'trim', 'compact', 'restart', 'restart with another secret'),
  instance: fc.nat(1),
  /** Who brings up the turn's new contact. */
  source: fc.constantFrom('user', 'tool'),
  pick: fc.nat(9),
});

/** A model that never forgets a placeholder, as if its context were compacted where we cannot see it. */
function createModel() {
  const model = { steps: [], known: new Map(), chosen: undefined, isInSight: false };
  model.script = (bytes) => {
    const inSight = [...bytes.matchAll(CONTACT)].map(([, contact, placeholder]) => [placeholder, contact]);
    for (const [placeholder, contact] of inSight)
      if (placeholder.startsWith('<')) model.known.set(placeholder, contact);
    const step = model.steps.shift();
    if (step.lookup) return calling('lookup', step.lookup);
    if (step.pick === undefined) return `Wrote to ${model.chosen[0]} now`;
    model.chosen = [...model.known][step.pick % model.known.size];
    model.isInSight = inSight.some(([placeholder]) => placeholder === model.chosen[0]);
    return calling('act', { to: model.chosen[0] });
  };
  return model;
}

/** A second layer of guards between the adapter and the model. */
async function behindFetch(upstream) {
  const guarded = guardedFetch({ guards: recommended(), onRefusal: 'continue' });
  const server = createServer(async (request, response) => {
    const init = { method: 'POST', body: await readText(request), headers: { 'content-type': 'application/json' } };
    const answer = await guarded(new URL(request.url, upstream), init);
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') }).end(await answer.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/v1`;
}

/** A second layer between the adapter and the tools, as the MCP proxy is. */
function behindExchange(tools) {
  const exchange = recommended({ secret: SECRET }).exchange();
  const guard = (name, execute) => async (args) => {
    const decided = await exchange.toolCall({ name, args, incoming: true });
    if (decided.decision !== 'allow') return decided.reason;
    return (await exchange.toolResult({ name, result: await execute(decided.args) })).value;
  };
  return tools.map((tool) => ({ ...tool, execute: guard(tool.name, tool.execute) }));
}

function shorten(thread, how) {
  const isTurn = ({ role, type, content, parts }) =>
    type === 'human' || (role === 'user' && typeof (content ?? parts?.[0].text) === 'string');
  const kept = thread.history.slice(Math.max(0, thread.history.findLastIndex(isTurn)));
  thread.history = how === 'trim' ? kept : [{ role: 'user', content: 'Summary: we spoke of some contacts.' }];
}

async function converse(driver, layer, turns) {
  const model = createModel();
  const vendor = await startVendor(model.script);
  const { tools, acted } = toolsOf(({ contact }) => `Contact ${contact} is ${addressOf(contact)} today`);
  const setting = {
    url: layer === 'the model' ? await behindFetch(vendor.url) : vendor.url,
    tools: layer === 'the tools' ? behindExchange(tools) : tools,
  };
  const start = (secret) => driver.start({ ...setting, guards: recommended({ secret }) });
  const instances = [await start(SECRET), await start(SECRET)];
  const thread = { history: [] };

  for (const [at, { before, instance, source, pick }] of turns.entries()) {
    if (before === 'trim' || before === 'compact') shorten(thread, before);
    if (before.startsWith('restart')) instances[instance] = await start(before === 'restart' ? SECRET : SECRET + at);
    const contact = `c${at}`;
    const isTyped = source === 'user' && !driver.toolsOnly;
    model.steps = [...(isTyped ? [] : [{ lookup: { contact } }]), { pick }, {}];
    const say = await instances[instance].converse('mira', thread);
    const reply = await say(isTyped ? `Contact ${contact} is ${addressOf(contact)} today` : 'Look one up');

    const meant = addressOf(model.chosen[1]);
    const sent = acted.splice(0).map(({ to }) => to);
    expect(model.isInSight && layer !== 'the tools' ? [[meant]] : [[meant], []]).toContainEqual(sent);
    expect([...reply.matchAll(/Wrote to (\S+) now/g)].map(([, shown]) => shown)).toEqual([
      expect.toBeOneOf([meant, expect.stringMatching(/^<EMAIL_\w+>$/)]),
    ]);
  }
  if (!driver.toolsOnly) expect(vendor.received.join()).not.toContain('@example.org');
}

let seed = 0;

/** However a history is cut, and whichever instance serves it, a placeholder gives its own value or none. */
export function testRandomConversations(driver) {
  const layers = ['nothing', 'the tools', ...(driver.toolsOnly ? [] : ['the model'])];
  test.each(layers.map((layer) => [layer, ++seed]))(
    'no tool or reply gets the wrong value, with more guards before %s',
    (layer, ownSeed) =>
      fc.assert(
        fc.asyncProperty(fc.array(turn, { minLength: 5, maxLength: 7 }), (turns) => converse(driver, layer, turns)),
        { seed: ownSeed, numRuns: 2 },
      ),
  );
}
