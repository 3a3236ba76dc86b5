import { isJson, isListOfJson, type Json, type Prompt } from '../api.js';
import { parseJson } from '../body.js';
import { unguardable } from '../errors.js';
import { readMark, type Unmarked } from '../marks.js';
import { callIn, listOf, partsOf, resultIn, standInId } from './parts.js';

export const SYSTEM_FIELDS = ['systemInstruction', 'system_instruction'];

type OpenCall = { id: unknown; name: unknown; mark: Unmarked | undefined };

/** Where an id was lent to a call or a result. */
type Loan = { message: number; part: number };

/** Vertex AI names a cache with its project, by number or by name. */
export const cacheId = (name: string): string => `cachedContents/${name.split('/').at(-1)}`;

/** A copy whose calls and results can be changed. */
function copyOf(content: Json): Json {
  const copyPart = (part: unknown): unknown =>
    isJson(part) && (callIn(part) ?? resultIn(part))
      ? Object.fromEntries(Object.entries(part).map(([key, value]) => [key, isJson(value) ? { ...value } : value]))
      : part;
  if (!content.parts) return content;
  return { ...content, parts: Array.isArray(content.parts) ? content.parts.map(copyPart) : copyPart(content.parts) };
}

function unmarkCall(call: Json, number: number): OpenCall {
  const { name } = call;
  const mark = readMark(name, call.args);
  if (mark) Object.assign(call, { name: mark.toolName, args: parseJson(mark.input) ?? {} });
  call.id ||= standInId(call.name, number);
  return { id: call.id, name, mark };
}

/** Without an id, results answer the calls of their name in order. */
function unmarkResult(result: Json, open: OpenCall[]): void {
  const byId = open.findIndex(({ id }) => id === result.id);
  const at =
    byId >= 0 ? byId : open.findIndex(({ name, mark }) => name === result.name || mark?.toolName === result.name);
  if (at < 0) return;
  const { id, mark } = open.splice(at, 1)[0]!;
  result.id ||= id;
  if (mark) result.name = mark.toolName;
  if (mark?.reason !== undefined) result.response = { error: mark.reason };
}

/** Turns marked calls back, and pairs each result with its call, in place. */
function pairCalls(history: Json[]): Loan[] {
  const loans: Loan[] = [];
  let open: OpenCall[] = [];
  let [calls, wasAnswered] = [0, false];
  for (const [message, content] of history.entries()) {
    for (const [part, given] of partsOf(content).entries()) {
      const [call, result] = [callIn(given), resultIn(given)];
      if ((call ?? result) && !(call ?? result)!.id) loans.push({ message, part });
      // A call that was left unanswered must not take a later call's result.
      if (call && wasAnswered) open = [];
      if (call) open.push(unmarkCall(call, calls++));
      else if (result) unmarkResult(result, open);
      wasAnswered = !call && (wasAnswered || content.role !== 'model');
    }
  }
  return loans;
}

function takeBackIds(cleaned: Json[], loans: Loan[]): void {
  const copies = new Map<number, Json[]>();
  for (const { message, part } of loans) {
    // The exchange remembers the messages that it has cleaned.
    if (!copies.has(message)) copies.set(message, partsOf((cleaned[message] = copyOf(cleaned[message]!))));
    const lent = copies.get(message)![part]!;
    delete (callIn(lent) ?? resultIn(lent))!.id;
  }
}

export function readRequest(request: Json): Prompt {
  const contents = listOf(request.contents);
  if (!isListOfJson(contents)) throw unguardable('"contents" is not a list of contents');
  const history = contents.map(copyOf);
  const loans = pairCalls(history);
  const systemFields = SYSTEM_FIELDS.filter((field) => request[field]);
  const partsAt = (field: string): unknown => (isJson(request[field]) ? request[field].parts : request[field]);
  const cache = request.cachedContent ?? request.cached_content;
  const results = partsOf(history.at(-1)).map(resultIn).filter(isJson);
  return {
    messages: [...systemFields.map((field) => ({ role: 'system', parts: partsAt(field) })), ...history],
    failedCallIds: results.filter(({ response }) => isJson(response) && response.error).map(({ id }) => id as string),
    storedIds: typeof cache === 'string' ? [cacheId(cache)] : undefined,
    rebuild(cleaned) {
      const sent = cleaned.slice(systemFields.length);
      takeBackIds(sent, loans);
      const body = { ...request };
      if (request.contents) body.contents = Array.isArray(request.contents) ? sent : sent[0];
      for (const [at, field] of systemFields.entries()) {
        const { parts } = cleaned[at]!;
        body[field] = isJson(request[field]) ? { ...request[field], parts } : parts;
      }
      return body;
    },
  };
}
