import { exactJson } from '@phpclaw/core';
import { moveAnnotation, type Rewritten } from '../annotations.js';
import { isListOfJson, type Json, type Step } from '../api.js';
import { judgeCalls } from '../calls.js';
import { explainWithheld, isSuccess, type Reasons } from '../endings.js';
import { ECHOED, restoreEchoes } from '../fields.js';
import { checkOtherFields } from '../other-fields.js';
import { checkFields, checkPart, noteVendorsResult } from '../texts.js';
import { asCall, isAbandoned, isOwnCall, isUnknownCall, judgedFields } from './tool-calls.js';

type Usage = {
  input_tokens?: number;
  output_tokens?: number;
  input_tokens_details?: { cached_tokens?: number } | null;
};

export const REASONS: Reasons = {
  success: ['completed'],
  cut: ['incomplete', 'failed', 'cancelled', 'in_progress', 'queued'],
};

/** A response repeats its request, which is the application's own. */
const OF_THE_REQUEST = [
  ...ECHOED,
  ...'tools tool_choice text reasoning truncation conversation previous_response_id prompt_cache_options prompt_cache_retention'.split(
    ' ',
  ),
];

/** Items with `arguments` that the vendor acts on. */
const WITH_ARGUMENTS: unknown[] = ['mcp_call', 'mcp_approval_request', 'tool_search_call'];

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
    await checkOtherFields(this.step, part, isListOfJson(part.annotations) ? [field, 'annotations'] : [field]);
    if (!isListOfJson(part.annotations)) return { ...part, [field]: shown };
    const annotations = [];
    for (const annotation of part.annotations) annotations.push(await this.annotation(annotation, { written, shown }));
    return { ...part, [field]: shown, annotations };
  }

  /** Calls wait for `finish`. */
  async item(item: Json): Promise<Json> {
    if (isOwnCall(item)) return checkOtherFields(this.step, item, judgedFields(item));
    if (item.type !== 'message' && item.type !== 'reasoning')
      return this.#once(item, (other) => this.#otherItem(other));
    const checked = { ...item };
    const known: string[] = [];
    for (const field of ['summary', 'content']) {
      const given = item[field];
      if (typeof given === 'string') checked[field] = await this.text(given, item.type === 'message');
      else if (isListOfJson(given)) checked[field] = await inTurn(given, (part) => this.part(part));
      else continue;
      known.push(field);
    }
    return checkOtherFields(this.step, checked, known);
  }

  /** Checks all of a response but its output. */
  async envelope(response: Json): Promise<Json> {
    const known = ['output', 'output_text', ...OF_THE_REQUEST, ...Object.keys(this.request)];
    const checked = await checkOtherFields(this.step, restoreEchoes(this.step.masker, response), known);
    // Some compatible servers add this copy.
    if (typeof response.output_text === 'string') checked.output_text = await this.text(response.output_text, false);
    return checked;
  }

  /** Checks the whole response, judges its calls, and ends the step. */
  async finish(response: Json): Promise<Json> {
    const isWhole = isSuccess(REASONS, response.status);
    const items = response.output as Json[];
    const kept = items.filter((item) => (isWhole ? !isAbandoned(item) : !isOwnCall(item)));
    const output = await inTurn(kept, (item) => this.item(item));
    const withheld = !isWhole && kept.length < items.length && explainWithheld(REASONS, response.status);
    const checked: Json = { ...(await this.envelope(response)), output, ...withheld };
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

  async #otherItem(item: Json): Promise<Json> {
    const { type, arguments: written } = item;
    if (isUnknownCall(item) || type === 'mcp_list_tools')
      await noteVendorsResult(this.step, String(type).replace(/_call$/, ''), item);
    const checked = (await this.step.check([item]))[0]!;
    if (!written || !WITH_ARGUMENTS.includes(type)) return checked;
    const shown = typeof written === 'string' ? this.text(written, false) : this.step.structure(written);
    return { ...checked, arguments: await shown };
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
