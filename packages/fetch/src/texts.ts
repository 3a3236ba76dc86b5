import type { Json, Step } from './api.js';
import { writeJson } from './body.js';

/** Checks and restores some fields of the model's message. */
export async function checkFields<Fields extends Json>(step: Step, fields: Fields): Promise<Fields> {
  const [checked] = await step.check([{ ...fields, role: 'assistant' }]);
  return Object.fromEntries(Object.keys(fields).map((key) => [key, (checked as Json)[key]])) as Fields;
}

export const checkPart = async <Part extends Json>(step: Step, part: Part): Promise<Part> =>
  (await checkFields(step, { content: [part] })).content[0]!;

/** Counts what a tool of the vendor's has given the model as untrusted text that was read. */
export async function noteVendorsResult(step: Step, name: string, result: unknown): Promise<void> {
  await step.check([{ role: 'tool', name, content: writeJson(result) }]);
}

/** A text that comes in pieces. An answer is the text of the run's events; reasoning is not. */
export class LiveText {
  written = '';
  shown = '';
  readonly #stream: ReturnType<Step['stream']>;

  constructor(
    private readonly step: Step,
    private readonly isAnswer: boolean,
  ) {
    this.#stream = step.stream({ draft: !isAnswer });
  }

  async push(piece: string): Promise<string> {
    this.written += piece;
    return this.#show(await this.#stream.push(piece));
  }

  async end(): Promise<string> {
    const rest = this.#show(await this.#stream.end());
    // A draft has fired no events.
    if (!this.isAnswer) await checkFields(this.step, { content: this.written });
    return rest;
  }

  #show(piece: string): string {
    this.shown += piece;
    return piece;
  }
}
