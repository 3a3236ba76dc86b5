import { metrics, trace, type MeterProvider, type TracerProvider } from '@opentelemetry/api';
import { checkOptions, HookRegistry } from '@phpclaw/core';
import { createInstruments, type Instruments } from './instruments.js';
import { Recorder } from './recorder.js';

const SCOPE = '@phpclaw/otel';

export type InstrumentOptions = {
  /** Records messages, replies, tool arguments and results, and error text, as the guards left them. */
  captureContent?: boolean;
  /** The global ones by default. */
  tracerProvider?: TracerProvider;
  meterProvider?: MeterProvider;
};

/**
 * Records every agent's runs, model calls and tool calls, and every chain's decisions. Returns what undoes it.
 * @example const stop = instrument();
 */
export function instrument(options: InstrumentOptions = {}): () => void {
  checkOptions('instrument()', options, {
    captureContent: 'true or false',
    tracerProvider: 'an object',
    meterProvider: 'an object',
  });
  // Unlike a tracer, a meter taken before the SDK starts stays a no-op, so the provider is looked up on each use.
  const made = new WeakMap<MeterProvider, Instruments>();
  const instruments = (): Instruments => {
    const provider = options.meterProvider ?? metrics.getMeterProvider();
    if (!made.has(provider)) made.set(provider, createInstruments(provider.getMeter(SCOPE)));
    return made.get(provider)!;
  };
  const recorder = new Recorder(
    (options.tracerProvider ?? trace).getTracer(SCOPE),
    instruments,
    options.captureContent ?? false,
  );

  const { on } = HookRegistry;
  const stops = [
    on('agent.before', (event) => recorder.startRun(event)),
    on('agent.after', (event) => recorder.endRun(event)),
    on('agent.error', (event) => recorder.failRun(event, event.class, event.error)),
    on('agent.max_iterations', (event) => recorder.failRun(event, 'MaxIterationsException')),
    on('provider.request', (event) => recorder.startModelCall(event)),
    on('provider.response', (event) => recorder.endModelCall(event)),
    on('provider.error', (event) => recorder.failStep(event, 'ProviderException', event.error)),
    on('tool.before', (event) => recorder.startToolCall(event)),
    on('tool.after', (event) => recorder.endToolCall(event)),
    on('tool.error', (event) => recorder.failStep(event, 'tool_error', event.error)),
    on('tool.not_found', (event) => {
      // The model made the name up, so it is content, and no label.
      recorder.startToolCall({ ...event, tool_name: 'unknown' });
      recorder.failStep(event, 'tool_not_found');
    }),
    on('guard.blocked', (event) => recorder.decide(event, 'block', event.stage, { 'phpclaw.guard.code': event.code })),
    on('guard.asked', (event) => recorder.decide(event, 'ask', event.stage)),
    on('guard.monitored', (event) => recorder.decide(event, 'monitor', event.stage)),
    on('guard.tool_output_redacted', (event) => recorder.decide(event, 'redact', 'tool_output')),
    on('guard.cleaned', (event) => recorder.decide(event, event.action, event.stage)),
  ];
  return () => {
    stops.forEach((stop) => stop());
    recorder.close();
  };
}
