import { exactJson } from '@phpclaw/core';
import { moveAnnotation, type Rewritten } from '../annotations.js';
import { isListOfJson, type Json, type Step } from '../api.js';
import { judgeCalls } from '../calls.js';
import { restoreEchoes } from '../fields.js';
import { checkFields, checkPart } from '../texts.js';
import { asCall, isOwnCall } from './tool-calls.js';

type Usage = {
  input_tokens?: number;
  output_tokens?: number;
  input_tokens_details?: { cached_tokens?: number } | null;
};

const CUT_SHORT: unknown[] = ['incomplete', 'failed', 'cancelled'];

/** The output of one response. A stream repeats each text and item several times, and each is checked only once. */
export class Output {
  readonly #shown = new Map([['', '']]);
  readonly #items = new Map<string, Json>();

  constructor(
    private readonly step: Step,
    private readonly request: Json,
  ) {}

  /** Notes a text that has left in pieces, so that its repeats equal them. */
  remember({ written, shown }: Rewritten): void {
    this.#shown.set(written, shown);
  }

  async text(written: string, isAnswer: boolean): Promise<string> {
    const shown =
      this.#shown.get(written) ??
      (isAnswer ? await this.step.answer(written) : (await checkFields(this.step, { content: written })).content);
    this.remember({ written, shown });
    return shown;
  }

  async annotation(annotation: Json, text: Rewritten): Promise<Json> {
    const { annotations } = await this.#once({ type: 'output_text', text: '', annotations: [annotation] }, (part) =>
      checkPart(this.step, part),
    );
    return moveAnnotation((annotations as Json[])[0]!, text);
  }

  async part(part: Json): Promise<Json> {
    const field = part.type === 'refusal' ? 'refusal' : 'text';
    const written = part[field];
    if (typeof written !== 'string') return this.#once(part, (unknown) => checkPart(this.step, unknown));
    const shown = await this.text(written, part.type === 'output_text');
    if (!isListOfJson(part.annotations)) return { ...part, [field]: shown };
    const annotations = [];
    for (const annotation of part.annotations) annotations.push(await this.annotation(annotation, { written, shown }));
    return { ...part, [field]: shown, annotations };
  }

  /** Calls wait for `finish`. */
  async item(item: Json): Promise<Json> {
    if (isOwnCall(item)) return item;
    if (item.type !== 'message' && item.type !== 'reasoning')
      return this.#once(item, async (other) => (await this.step.check([other]))[0]!);
    const checked = { ...item };
    for (const field of ['summary', 'content']) {
      const given = item[field];
      if (typeof given === 'string') checked[field] = await this.text(given, item.type === 'message');
      else if (isListOfJson(given)) checked[field] = await inTurn(given, (part) => this.part(part));
    }
    return checked;
  }

  /** Checks the whole response, judges its calls, and ends the step. */
  async finish(response: Json): Promise<Json> {
    const isCutShort = CUT_SHORT.includes(response.status);
    const given = (response.output as Json[]).filter((item) => !(isCutShort && isOwnCall(item)));
    const output = await inTurn(given, (item) => this.item(item));
    const checked: Json = { ...restoreEchoes(this.step.masker, response), output };
    // Some compatible servers add this copy.
    if (typeof response.output_text === 'string') checked.output_text = await this.text(response.output_text, false);
    const usage = response.usage as Usage | null | undefined;
    await judgeCalls(this.step, output.filter(isOwnCall).map(asCall), {
      tokens: {
        input: usage?.input_tokens,
        output: usage?.output_tokens,
        cacheRead: usage?.input_tokens_details?.cached_tokens,
      },
      responseId: this.request.store === false ? undefined : (response.id as string | undefined),
    });
    return checked;
  }

  async #once(value: Json, check: (value: Json) => Promise<Json>): Promise<Json> {
    const key = exactJson.stringify(value);
    if (!this.#items.has(key)) this.#items.set(key, await check(value));
    return this.#items.get(key)!;
  }
}

async function inTurn(values: Json[], check: (value: Json) => Promise<Json>): Promise<Json[]> {
  const checked = [];
  for (const value of values) checked.push(await check(value));
  return checked;
}
