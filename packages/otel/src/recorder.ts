import { SpanKind, type Attributes, type Tracer } from '@opentelemetry/api';
import type { HookEvent } from '@phpclaw/core';
import type { Instruments } from './instruments.js';
import { Operation } from './operation.js';
import { providerName } from './provider-name.js';

/** An agent does one thing at a time, so a run has at most one open step. */
type Run = { whole: Operation; step?: Operation };
type Scoped = { run_id?: string };

const messages = (role: string, content: string): string =>
  JSON.stringify([{ role, parts: [{ type: 'text', content }] }]);

/** Turns events into nested operations. */
export class Recorder {
  readonly #runs = new Map<string | undefined, Run>();

  constructor(
    private readonly tracer: Tracer,
    private readonly instruments: () => Instruments,
    private readonly captureContent: boolean,
  ) {}

  startRun({ run_id, conversation_id, message }: HookEvent<'agent.before'>): void {
    const whole = new Operation(this.tracer, {
      name: 'invoke_agent',
      counter: this.instruments().runs,
      labels: { 'gen_ai.operation.name': 'invoke_agent' },
      attributes: {
        'phpclaw.run.id': run_id,
        'gen_ai.conversation.id': conversation_id,
        'gen_ai.input.messages': this.#content(() => messages('user', message)),
      },
    });
    this.#runs.set(run_id, { whole });
  }

  endRun(event: HookEvent<'agent.after'>): void {
    const output = this.#content(() => messages('assistant', event.text));
    this.#takeRun(event)?.whole.end({ ...modelOf(event), 'gen_ai.output.messages': output });
  }

  failRun(event: Scoped, type: string, message?: string): void {
    this.failStep(event, type, message);
    this.#takeRun(event)?.whole.fail(
      type,
      this.#content(() => message),
    );
  }

  startModelCall(event: HookEvent<'provider.request'>): void {
    const labels = { 'gen_ai.operation.name': 'chat', ...modelOf(event) };
    this.#startStep(event, {
      name: `chat ${event.model}`,
      kind: SpanKind.CLIENT,
      counter: this.instruments().modelCalls,
      labels,
    });
  }

  endModelCall(event: HookEvent<'provider.response'>): void {
    const step = this.#takeStep(event);
    if (!step) return;
    step.end({
      'gen_ai.usage.input_tokens': event.input_tokens,
      'gen_ai.usage.output_tokens': event.output_tokens,
      'gen_ai.usage.cache_read.input_tokens': event.cache_read_tokens,
      'gen_ai.usage.cache_creation.input_tokens': event.cache_write_tokens,
    });
    const { tokens, duration } = this.instruments();
    tokens.record(event.input_tokens, { ...step.labels, 'gen_ai.token.type': 'input' });
    tokens.record(event.output_tokens, { ...step.labels, 'gen_ai.token.type': 'output' });
    duration.record(event.duration_ms / 1000, step.labels);
  }

  startToolCall(event: Scoped & { tool_name: string; tool_input: unknown }): void {
    this.#startStep(event, {
      name: `execute_tool ${event.tool_name}`,
      counter: this.instruments().toolCalls,
      labels: { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': event.tool_name },
      attributes: { 'gen_ai.tool.call.arguments': this.#content(() => JSON.stringify(event.tool_input)) },
    });
  }

  endToolCall(event: HookEvent<'tool.after'>): void {
    this.#takeStep(event)?.end({ 'gen_ai.tool.call.result': this.#content(() => JSON.stringify(event.tool_result)) });
  }

  failStep(event: Scoped, type: string, message?: string): void {
    this.#takeStep(event)?.fail(
      type,
      this.#content(() => message),
    );
  }

  decide(
    { run_id, guard_key }: Scoped & { guard_key: string },
    action: string,
    stage: string,
    attributes?: Attributes,
  ): void {
    const run = this.#runs.get(run_id);
    new Operation(this.tracer, {
      name: `guard ${guard_key}`,
      parent: run?.step ?? run?.whole,
      counter: this.instruments().guardDecisions,
      labels: { 'phpclaw.guard.key': guard_key, 'phpclaw.guard.action': action, 'phpclaw.guard.stage': stage },
      attributes: { 'phpclaw.run.id': run_id, ...attributes },
    }).end();
  }

  /** Ends whatever is still open. */
  close(): void {
    for (const { whole, step } of this.#runs.values()) [step, whole].forEach((operation) => operation?.end());
    this.#runs.clear();
  }

  #content(read: () => string | undefined): string | undefined {
    return this.captureContent ? read() : undefined;
  }

  #startStep({ run_id }: Scoped, start: ConstructorParameters<typeof Operation>[1]): void {
    const run = this.#runs.get(run_id);
    if (run) run.step = new Operation(this.tracer, { ...start, parent: run.whole });
  }

  #takeStep({ run_id }: Scoped): Operation | undefined {
    const run = this.#runs.get(run_id);
    const step = run?.step;
    delete run?.step;
    return step;
  }

  #takeRun({ run_id }: Scoped): Run | undefined {
    const run = this.#runs.get(run_id);
    this.#runs.delete(run_id);
    return run;
  }
}

function modelOf({ provider, model }: { provider: string; model: string }): Attributes {
  return { 'gen_ai.provider.name': providerName(provider), 'gen_ai.request.model': model };
}
