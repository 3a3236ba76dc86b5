import { schemaOf } from './fields.js';
import { STEP_NAMES, STEPS, type StepName } from './shapes.js';

const text = (description: string): object => ({ type: 'string', description });
const object = (required: string[], properties: object): object => ({ type: 'object', required, properties });
const ref = (kind: string, name: string): object => ({ $ref: `#/components/${kind}/${name}` });
const json = (schema: object): object => ({ content: { 'application/json': { schema } } });
const answer = (description: string, name: string): object => ({ description, ...json(ref('schemas', name)) });

const conversation = text('Send it with each later step.');

const schemas = {
  Finding: object(['guard', 'rule', 'action'], {
    guard: text("The guard's key."),
    rule: text('What it found.'),
    action: text('What was done about it.'),
    path: text('In a structure: a JSON Pointer to the string.'),
    start: { type: 'integer', description: 'In UTF-16 units of the original text.' },
    end: { type: 'integer' },
    score: { type: 'number' },
  }),
  Verdict: object(['allowed', 'findings', 'conversation'], {
    allowed: { type: 'boolean', description: 'Check it before you use the rest.' },
    conversation,
    findings: { type: 'array', items: ref('schemas', 'Finding') },
    text: text('If allowed, for a text: what to pass on.'),
    messages: { type: 'array', items: { type: 'object' }, description: 'If allowed, for a chat: its cleaned copy.' },
    value: { description: 'If allowed, for a result or a structure: what to pass on.' },
    masked: { description: 'Of a reply: the same with its placeholders, which suits a log.' },
    blockedBy: text('The key of the guard that blocked.'),
    reason: text('Why it blocked.'),
    reply: text('What to tell the customer, if the configuration has replies for this block.'),
    code: text('Such as blocked or rate_limited.'),
    retryAfterSeconds: { type: 'number' },
  }),
  Decision: object(['decision', 'args', 'conversation'], {
    decision: { type: 'string', enum: ['allow', 'deny', 'ask'], description: 'Run the tool only on allow.' },
    conversation,
    args: { description: 'The arguments to run the tool with.' },
    guard: text('The key of the guard that objects.'),
    rule: text('Its rule.'),
    reason: text('Fit to tell the model.'),
    ticket: text('On ask: what redeem takes.'),
    expiresAt: { type: 'string', format: 'date-time' },
  }),
  Redeemed: object(['decision', 'name'], {
    decision: { type: 'string', enum: ['allow', 'deny'] },
    id: text("The call's id."),
    name: text('The tool to run.'),
    args: { description: 'On allow: its arguments.' },
    reason: text("On deny: what to give the model as the call's result."),
  }),
  Health: object(['status', 'config'], {
    status: { type: 'string', enum: ['ok', 'unavailable'] },
    config: { type: 'string', enum: ['current', 'stale'] },
    redis: { type: 'string', enum: ['up', 'down'] },
  }),
  Error: object(['error'], {
    type: { const: 'error' },
    error: object(['message', 'code'], {
      type: { type: 'string' },
      message: text('The cause, then the fix.'),
      code: text('What a program should match on.'),
    }),
  }),
};

const header = (name: string, description: string): object => ({
  name: `x-phpclaw-${name}`,
  in: 'header',
  description,
  schema: { type: 'string', minLength: 1, maxLength: 256 },
});

const parameters = {
  caller: header('caller', 'Your user. Conversations, tickets and the rate limit are bound to this name.'),
  tenant: header('tenant', 'Whose configuration applies.'),
  conversation: header('conversation', 'In place of the field of that name.'),
};

const failure = answer('The request was not judged.', 'Error');

function describeStep(name: StepName): object {
  const { summary, gives } = STEPS[name];
  return {
    operationId: name,
    summary,
    parameters: Object.keys(parameters).map((parameter) => ref('parameters', parameter)),
    requestBody: { required: true, ...json(schemaOf(STEPS[name])) },
    responses: { 200: answer('What the guards decided, a block included.', gives), default: failure },
  };
}

const get = (operationId: string, summary: string, responses: object, more: object = {}): object => ({
  get: { operationId, summary, responses: { ...responses, default: failure }, ...more },
});

const health = { 200: answer('It is.', 'Health'), 503: answer('Redis is down.', 'Health') };
const metrics = { 200: { description: "In Prometheus's format.", content: { 'text/plain': { schema: text('') } } } };

export const OPENAPI = {
  openapi: '3.1.0',
  info: {
    title: 'phpClaw gateway',
    version: '1',
    description: 'The steps of an exchange. Any path that is not listed here goes to an upstream, through the guards.',
  },
  security: [{}, { token: [] }],
  paths: {
    ...Object.fromEntries(STEP_NAMES.map((name) => [`/guard/${name}`, { post: describeStep(name) }])),
    '/health': get('health', 'Says whether the gateway is fit for requests', health, { security: [] }),
    '/metrics': get('metrics', 'Counts requests and decisions', metrics),
    '/openapi.json': get('openapi', 'Gives this description', { 200: { description: 'OpenAPI 3.1.', ...json({}) } }),
  },
  components: {
    schemas,
    parameters,
    securitySchemes: { token: { type: 'apiKey', in: 'header', name: 'x-phpclaw-token' } },
  },
};
