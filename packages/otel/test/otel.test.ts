import { context, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { instrument } from '@phpclaw/otel';
import { expect, onTestFinished, test } from 'vitest';
import { builder, callThenEcho, server, tool } from '../../../tools/test/support/models.js';

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

function record(options = {}) {
  const exporter = new InMemorySpanExporter();
  const tracerProvider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  const reader = new (class extends MetricReader {
    async onForceFlush() {}
    async onShutdown() {}
  })();
  const stop = instrument({ tracerProvider, meterProvider: new MeterProvider({ readers: [reader] }), ...options });
  onTestFinished(stop);
  const spans = () => exporter.getFinishedSpans();
  const treeUnder = (id?) =>
    spans()
      .filter(({ parentSpanContext }) => parentSpanContext?.spanId === id)
      .map((span) => [span.name, ...treeUnder(span.spanContext().spanId)]);
  const total = async (name) =>
    (await reader.collect()).resourceMetrics.scopeMetrics[0].metrics
      .find(({ descriptor }) => descriptor.name === name)
      .dataPoints.reduce((sum, { value }) => sum + value, 0);
  return { tracer: tracerProvider.getTracer('app'), spans, treeUnder, total, stop };
}

const agent = () =>
  builder()
    .tools([tool(() => 'private jailbreak')])
    .build();

test("concurrent runs each nest under the application's span, with counters and no content", async () => {
  callThenEcho('lookup', { q: 'private' });
  const { tracer, spans, treeUnder, total } = record();
  const handle = () => {
    const span = tracer.startSpan('request');
    return context.with(trace.setSpan(context.active(), span), () =>
      agent()
        .send('private')
        .finally(() => span.end()),
    );
  };
  await Promise.all([handle(), handle()]);
  const tree = [
    'request',
    ['invoke_agent', ['chat gpt-4o'], ['execute_tool lookup', ['guard tool_output']], ['chat gpt-4o']],
  ];
  expect(treeUnder()).toEqual([tree, tree]);
  expect(spans().find(({ name }) => name === 'chat gpt-4o').attributes).toMatchObject({
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': 'openai',
    'gen_ai.usage.input_tokens': expect.any(Number),
  });
  expect(JSON.stringify(spans().map(({ attributes }) => attributes))).not.toContain('private');
  expect(
    await Promise.all(['runs', 'model.calls', 'tool.calls', 'guard.decisions'].map((name) => total(`phpclaw.${name}`))),
  ).toEqual([2, 4, 2, 2]);
});

test('content is recorded on request, as the guards left it', async () => {
  callThenEcho('lookup', {});
  const { spans } = record({ captureContent: true });
  await agent().send('Hi');
  expect(spans().find(({ name }) => name === 'execute_tool lookup').attributes['gen_ai.tool.call.result']).toBe(
    '"private [REDACTED]"',
  );
});

test('a block and a failure are recorded, and nothing once it is undone', async () => {
  const { spans, stop } = record();
  server.nextRequestError(500);
  for (const text of ['jailbreak', 'Hi']) await expect(agent().send(text)).rejects.toThrow(/injection|The provider/);
  stop();
  await expect(agent().send('jailbreak')).rejects.toThrow('injection');
  expect(spans().map(({ name, status }) => [name, status.code])).toEqual([
    ['guard injection', SpanStatusCode.UNSET],
    ['chat gpt-4o', SpanStatusCode.ERROR],
    ['invoke_agent', SpanStatusCode.ERROR],
  ]);
});

test.each([
  ['google.generative-ai', 'gcp.gemini'],
  ['google.vertex.chat', 'gcp.vertex_ai'],
  ['amazon-bedrock', 'aws.bedrock'],
  ['azure.responses', 'azure.ai.openai'],
  ['mistral.chat', 'mistral_ai'],
  ['xai.chat', 'x_ai'],
  ['anthropic.messages', 'anthropic'],
])('the provider %s is named %s', async (provider, name) => {
  const { spans } = record();
  const doGenerate = async () => ({ content: [{ type: 'text', text: 'Hello' }] });
  await builder().provider({ specificationVersion: 'v3', provider, modelId: 'small', doGenerate }).build().send('Hi');
  expect(spans().find((span) => span.name === 'chat small').attributes['gen_ai.provider.name']).toBe(name);
});
