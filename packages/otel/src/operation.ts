import {
  context,
  SpanKind,
  SpanStatusCode,
  trace,
  type Attributes,
  type Counter,
  type Span,
  type Tracer,
} from '@opentelemetry/api';

type Start = {
  name: string;
  kind?: SpanKind;
  parent?: Operation;
  counter: Counter;
  labels: Attributes;
  attributes?: Attributes;
};

/** A span, and the counter that it adds to when it ends. `labels` go on both, so they have few distinct values. */
export class Operation {
  readonly labels: Attributes;
  readonly #span: Span;
  readonly #counter: Counter;

  constructor(tracer: Tracer, { name, kind = SpanKind.INTERNAL, parent, counter, labels, attributes }: Start) {
    const within = parent ? trace.setSpan(context.active(), parent.#span) : context.active();
    this.#span = tracer.startSpan(name, { kind, attributes: { ...labels, ...attributes } }, within);
    this.#counter = counter;
    this.labels = labels;
  }

  end(attributes: Attributes = {}): void {
    this.#span.setAttributes(attributes).end();
    this.#counter.add(1, this.labels);
  }

  fail(type: string, message?: string): void {
    this.#span.setAttribute('error.type', type).setStatus({ code: SpanStatusCode.ERROR, message }).end();
    this.#counter.add(1, { ...this.labels, 'error.type': type });
  }
}
