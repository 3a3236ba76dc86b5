import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** Each is a word of ours or of the operator's, and never one that a client chose. */
export type Labels = { route: string; tenant: string; error: string };

export type Readings = { open(): number; isStale(): boolean; isRedisUp?: () => Promise<boolean> };

const DECISIONS = new Map([
  ['guard.blocked', 'blocked'],
  ['guard.cleaned', 'cleaned'],
  ['guard.tool_output_redacted', 'cleaned'],
  ['guard.monitored', 'monitored'],
  ['guard.asked', 'asked'],
]);
const SECONDS = [0.005, 0.025, 0.1, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

export class Metrics {
  readonly registry = new Registry();
  readonly #requests = new Counter({
    name: 'phpclaw_gateway_requests_total',
    help: 'Requests that have ended.',
    labelNames: ['route', 'tenant', 'status', 'error'],
    registers: [this.registry],
  });
  readonly #seconds = new Histogram({
    name: 'phpclaw_gateway_request_seconds',
    help: "From a request's head to its reply's end.",
    labelNames: ['route'],
    buckets: SECONDS,
    registers: [this.registry],
  });
  readonly #decisions = new Counter({
    name: 'phpclaw_gateway_decisions_total',
    help: 'What the guards did.',
    labelNames: ['tenant', 'guard', 'stage', 'decision'],
    registers: [this.registry],
  });

  constructor(readings: Readings) {
    const { isRedisUp } = readings;
    this.#gauge('phpclaw_gateway_open_requests', 'Requests under way.', () => readings.open());
    this.#gauge('phpclaw_gateway_config_stale', '1 while the files cannot be loaded.', () => readings.isStale());
    if (isRedisUp) this.#gauge('phpclaw_gateway_redis_up', '1 while Redis answers.', isRedisUp);
    this.#gauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  }

  requestEnded(labels: Labels, status: number, seconds: number): void {
    this.#requests.inc({ ...labels, status });
    this.#seconds.observe({ route: labels.route }, seconds);
  }

  heard(tenant: string, event: string, { guard_key, stage, late, approved }: Record<string, unknown>): void {
    const decision = late ? (approved ? 'approved' : 'declined') : DECISIONS.get(event);
    if (decision) this.#decisions.inc({ tenant, guard: String(guard_key), stage: String(stage), decision });
  }

  #gauge(name: string, help: string, read: () => number | boolean | Promise<boolean>): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [], collect: async () => gauge.set(Number(await read())) });
    this.registry.registerMetric(gauge);
  }
}
