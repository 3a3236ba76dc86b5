import type { Rewritten } from '../annotations.js';
import type { Json, Step } from '../api.js';
import { LiveText } from '../texts.js';
import { addToCall } from './partial-args.js';
import { callIn } from './parts.js';
import { checkBesideText } from './reply.js';

type Kind = 'thought' | 'answer';

const isBlank = (part: Json): boolean =>
  part.text === '' && Object.keys(part).every((key) => key === 'text' || key === 'thought');

/** The parts of one candidate, as they arrive. A call waits for the end, and so does whatever follows it. */
export class StreamedContent {
  readonly answer: Rewritten = { written: '', shown: '' };
  readonly #texts = new Map<Kind, LiveText>();
  readonly #waiting: Json[] = [];
  /** The part whose call is still coming in pieces. */
  #unfinished: Json | undefined;

  constructor(private readonly step: Step) {}

  /** Gives the parts that may leave now. */
  async push(parts: Json[]): Promise<Json[]> {
    const leaving: Json[] = [];
    for (const given of parts) {
      for (const part of await this.#check(given)) {
        if (!isBlank(part)) (this.#waiting.length > 0 || callIn(part) ? this.#waiting : leaving).push(part);
      }
    }
    return leaving;
  }

  /** Gives all that was held, but for a call that never ended. The calls have yet to be judged. */
  async end(): Promise<Json[]> {
    const rests = await this.#endTexts('thought', 'answer');
    return [...this.#waiting, ...rests].filter((part) => part !== this.#unfinished && !isBlank(part));
  }

  async #check(given: Json): Promise<Json[]> {
    const part = await checkBesideText(this.step, given);
    const call = callIn(part);
    const { text } = part;
    if (typeof text === 'string') {
      const kind = part.thought ? 'thought' : 'answer';
      const before = kind === 'answer' && text && this.#texts.has('thought') ? await this.#endTexts('thought') : [];
      if (!this.#texts.has(kind)) this.#texts.set(kind, new LiveText(this.step, kind === 'answer'));
      part.text = await this.#texts.get(kind)!.push(text);
      if (!call) return [...before, part];
      this.#waiting.push(...before);
    }
    // A bare signature does not end the text that it belongs to.
    if (Object.keys(part).every((key) => key === 'thoughtSignature')) return [part];
    return [...(await this.#endTexts('thought', 'answer')), ...(call ? this.#gather(part, call) : [part])];
  }

  #gather(part: Json, piece: Json): Json[] {
    const first = (!piece.name && this.#unfinished) || part;
    // A call that another one interrupts was abandoned.
    if (this.#unfinished && first === part) this.#waiting.splice(this.#waiting.lastIndexOf(this.#unfinished), 1);
    this.#unfinished = addToCall(callIn(first)!, piece) ? first : undefined;
    first.thoughtSignature ??= part.thoughtSignature;
    return first === part ? [part] : [];
  }

  async #endTexts(...kinds: Kind[]): Promise<Json[]> {
    const rests: Json[] = [];
    for (const kind of kinds) {
      const live = this.#texts.get(kind);
      if (!live) continue;
      this.#texts.delete(kind);
      rests.push({ text: await live.end(), ...(kind === 'thought' && { thought: true }) });
      if (kind === 'thought') continue;
      this.answer.written += live.written;
      this.answer.shown += live.shown;
    }
    return rests;
  }
}
