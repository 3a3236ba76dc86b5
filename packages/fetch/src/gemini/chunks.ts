import { isJson, isListOfJson, type EventChecker, type Json, type Step } from '../api.js';
import { takeOtherFields } from '../other-fields.js';
import { HeldPieces } from '../streams/held-pieces.js';
import { moveSegments, noteGrounding } from './grounding.js';
import { callIn, partsOf } from './parts.js';
import { finishCandidates, type Candidate } from './reply.js';
import { StreamedContent } from './streamed-content.js';

/** `closing` is the candidate as it stands in the chunk that finishes it, and `parts` are what came with that. */
type Progress = { content: StreamedContent; closing?: Candidate; parts: Json[] };

const TEXT_FIELDS = ['text', 'functionCall', 'function_call'];

/** The clients' chats forget a reply if any of its chunks has no parts. */
const contentWith = (parts: Json[], content?: Json): Json => ({
  role: 'model',
  ...content,
  parts: parts.length > 0 ? parts : [{ text: '' }],
});

/** Text leaves as it is checked. Calls, notes on the answer and each chunk that finishes a candidate wait for the end. */
export class CandidateChunkChecker implements EventChecker {
  readonly #candidates = new Map<number, Progress>();
  readonly #held: HeldPieces;
  #usage: unknown;
  #isPromptBlocked = false;

  constructor(
    private readonly step: Step,
    private readonly request: Json,
  ) {
    this.#held = new HeldPieces(step);
  }

  async push(chunk: Json): Promise<Json[]> {
    this.#usage = chunk.usageMetadata ?? this.#usage;
    this.#isPromptBlocked ||= isJson(chunk.promptFeedback) && Boolean(chunk.promptFeedback.blockReason);
    const given: Candidate[] = isListOfJson(chunk.candidates) ? chunk.candidates : [];
    const others = takeOtherFields(chunk, given.length > 0 ? ['candidates'] : []);
    if (given.length === 0) {
      if (!others && this.#held.isEmpty) return [chunk];
      this.#held.hold({ ...chunk, ...others });
      return [];
    }

    const [leaving, waiting]: [Candidate[], Candidate[]] = [[], []];
    for (const candidate of given) await this.#check(candidate, leaving, waiting);
    if (others && waiting.length === 0) waiting.push({ index: given[0]!.index, content: contentWith([]) });
    if (waiting.length > 0) this.#held.hold({ ...chunk, ...others, candidates: waiting });
    return leaving.length > 0 ? [{ ...chunk, candidates: leaving }] : [];
  }

  async end(): Promise<Json[] | undefined> {
    const all = [...this.#candidates.values()];
    if (all.length === 0 ? !this.#isPromptBlocked : all.some(({ closing }) => !closing)) return undefined;
    const chunks = await this.#held.release();
    for (const { content, closing, parts } of all) {
      const rest = [...parts, ...(await content.end())];
      if (rest.length > 0)
        closing!.content = contentWith([...rest, ...partsOf(closing!.content).filter(isNoted)], closing!.content);
    }
    for (const candidate of chunks.flatMap(({ candidates }) =>
      isListOfJson(candidates) ? (candidates as Candidate[]) : [],
    ))
      moveSegments(candidate, () => this.#candidates.get(candidate.index ?? 0)?.content.answer);
    await finishCandidates(
      this.step,
      all.map(({ closing }) => closing!),
      this.request,
      this.#usage,
    );
    return chunks;
  }

  /** Divides a candidate into what is `leaving` now and what is `waiting` to be checked at the end. */
  async #check(candidate: Candidate, leaving: Candidate[], waiting: Candidate[]): Promise<void> {
    const { index = 0, content, finishReason } = candidate;
    const progress = this.#candidates.get(index) ?? { content: new StreamedContent(this.step), parts: [] };
    this.#candidates.set(index, progress);
    if (candidate.groundingMetadata ?? candidate.urlContextMetadata) await noteGrounding(this.step, candidate);

    const given = partsOf(content);
    const besideTexts = given.flatMap((part) => {
      const others = typeof part.text === 'string' && !callIn(part) && takeOtherFields(part, TEXT_FIELDS);
      return others ? [{ text: '', ...others }] : [];
    });
    const parts = await progress.content.push(given);
    const besideParts = isJson(content) ? takeOtherFields(content, ['parts']) : undefined;
    const others = takeOtherFields(candidate, isJson(content) ? ['content'] : []);
    const later = {
      ...others,
      ...(isJson(content) && { content: contentWith(besideTexts, { ...content, ...besideParts }) }),
    };

    if (finishReason || progress.closing) {
      progress.parts.push(...parts);
      const held = { ...candidate, ...later };
      if (finishReason) progress.closing = held;
      waiting.push(held);
      return;
    }
    if (parts.length > 0) leaving.push({ ...candidate, content: { ...content, parts } });
    else if (given.length === 0 || Object.keys(candidate).some(isNote))
      leaving.push({ ...candidate, ...(isJson(content) && { content: contentWith([], content) }) });
    if (others ?? besideParts ?? besideTexts[0])
      waiting.push({ index: candidate.index, content: contentWith([]), ...later });
  }
}

const isNoted = (part: Json): boolean => Object.keys(part).length > 1;

/** Notes without text that would be lost with a chunk whose text is all held back. */
const isNote = (field: string): boolean => field.endsWith('Metadata') || field === 'logprobsResult';
