import type { Counter, Histogram, Meter } from '@opentelemetry/api';

export type Instruments = Record<'runs' | 'modelCalls' | 'toolCalls' | 'guardDecisions', Counter> &
  Record<'tokens' | 'duration', Histogram>;

export function createInstruments(meter: Meter): Instruments {
  return {
    runs: meter.createCounter('phpclaw.runs', { unit: '{run}' }),
    modelCalls: meter.createCounter('phpclaw.model.calls', { unit: '{call}' }),
    toolCalls: meter.createCounter('phpclaw.tool.calls', { unit: '{call}' }),
    guardDecisions: meter.createCounter('phpclaw.guard.decisions', { unit: '{decision}' }),
    tokens: meter.createHistogram('gen_ai.client.token.usage', { unit: '{token}' }),
    duration: meter.createHistogram('gen_ai.client.operation.duration', { unit: 's' }),
  };
}
