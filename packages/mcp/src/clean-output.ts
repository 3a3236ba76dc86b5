import { readTextFile } from '@phpclaw/core';
import type { Conversation } from './conversation.js';
import { FileCopies } from './file-copies.js';
import { fieldOf, isRecord, type Message } from './json-rpc.js';

type Path = (string | number)[];

/** What was set aside while the guards ran. */
type Taken = {
  /** Where each stood, and what to put there, given what the guards left there. */
  fields: [Path, (cleaned: unknown) => unknown][];
  copies: FileCopies;
};

const URL_ELICITATION_REQUIRED = -32042;

// A peer must get these back exactly as they were.
const HANDLES = ['taskId', 'requestState', 'nextCursor', 'progressToken'];

const MASKED =
  'Placeholders in angle brackets stand for hidden values. Copy them exactly: the real values are filled in when you call a tool of this server.';
const CUT = 'Text was cut out where it says REDACTED. Do not write that marker back: change only the parts around it.';

/** Copies an object without the given string fields. */
function without(holder: Message, fields: string[], path: Path, taken: Taken): Message {
  const copy = { ...holder };
  for (const field of fields) {
    if (typeof holder[field] !== 'string') continue;
    taken.fields.push([[...path, field], () => holder[field]]);
    copy[field] = null;
  }
  return copy;
}

/** The same for a field with bytes in base64. If they are a text file, its text stands in their place. */
function withoutBytes(holder: Message, field: string, path: Path, taken: Taken): Message {
  const { [field]: bytes, mimeType } = holder;
  if (typeof bytes !== 'string') return holder;
  const file = readTextFile(bytes, typeof mimeType === 'string' ? mimeType : '');
  if (!file) {
    taken.copies.noteBinary(bytes);
    // A client gives `structuredContent` to the model as text, so there only real binary data is left unread.
    return path.includes('structuredContent') ? holder : without(holder, [field], path, taken);
  }
  const encode = (cleaned: unknown): string => {
    const text = taken.copies.putBack([cleaned as string])[0]!;
    const base64 = text === file.text ? bytes : file.toBase64(text);
    taken.copies.noteText(bytes, base64);
    return base64;
  };
  taken.copies.noteText(bytes);
  taken.fields.push([[...path, field], encode]);
  return { ...holder, [field]: file.text };
}

function contentText(content: unknown, path: Path, taken: Taken): unknown {
  if (Array.isArray(content))
    return content.map((item, at) => (isRecord(item) ? contentText(item, [...path, at], taken) : (item as unknown)));
  if (!isRecord(content)) return content;
  if (['image', 'audio', 'blob'].includes(content.type as string)) return withoutBytes(content, 'data', path, taken);
  if (content.type !== 'resource' || !isRecord(content.resource)) return content;
  return { ...content, resource: withoutBytes(content.resource, 'blob', [...path, 'resource'], taken) };
}

/** A question for the person is read by no model, and must show real values. */
function inputRequestText(request: unknown, path: Path, taken: Taken): unknown {
  if (!isRecord(request)) return request;
  if (request.method !== 'elicitation/create')
    return { ...request, params: bodyText(request.params, [...path, 'params'], taken) };
  taken.fields.push([path, () => request]);
  return null;
}

/** A result or the parameters of a request, less binary data and handles. A task holds a result of its own. */
function bodyText(body: unknown, path: Path, taken: Taken): unknown {
  if (!isRecord(body)) return body;
  const copy = without(body, HANDLES, path, taken);
  const each = (field: string, read: (item: Message, at: Path) => unknown): void => {
    const items = body[field];
    if (Array.isArray(items))
      copy[field] = items.map((item, at) => (isRecord(item) ? read(item, [...path, field, at]) : (item as unknown)));
  };
  const { content, structuredContent: repeated, task, inputRequests } = body;
  // Servers repeat their content there.
  if (isRecord(repeated) && repeated.content)
    copy.structuredContent = {
      ...repeated,
      content: contentText(repeated.content, [...path, 'structuredContent', 'content'], taken),
    };
  if (content) copy.content = contentText(content, [...path, 'content'], taken);
  each('contents', (item, at) => withoutBytes(item, 'blob', at, taken));
  each('messages', (item, at) => ({ ...item, content: contentText(item.content, [...at, 'content'], taken) }));
  each('tasks', (item, at) => without(item, HANDLES, at, taken));
  if (isRecord(task)) copy.task = without(task, HANDLES, [...path, 'task'], taken);
  if (isRecord(inputRequests) && body.resultType === 'input_required') {
    // As a list, since the keys are handles too.
    const keys = Object.keys(inputRequests);
    copy.inputRequests = keys.map((key, at) =>
      inputRequestText(inputRequests[key], [...path, 'inputRequests', at], taken),
    );
  }
  if ('taskId' in body && isRecord(body.result) && path.length === 1)
    copy.result = bodyText(body.result, [...path, 'result'], taken);
  return copy;
}

/** The link that a person is to open must work. The words beside it are read, since a client may show an error to the model. */
function errorText(error: unknown, taken: Taken): unknown {
  const elicitations = fieldOf(fieldOf(error, 'data'), 'elicitations');
  if (!isRecord(error) || error.code !== URL_ELICITATION_REQUIRED || !Array.isArray(elicitations)) return error;
  const texts = elicitations.map((item: unknown, at) => {
    if (!isRecord(item)) return item;
    const tokens = ['url', 'elicitationId'].filter((field) => !/\s/.test(String(item[field])));
    return without(item, tokens, ['error', 'data', 'elicitations', at], taken);
  });
  return { ...error, data: { ...(error.data as Message), elicitations: texts } };
}

function putBack(cleaned: Message, taken: Taken, original: Message): void {
  for (const [path, restore] of taken.fields) {
    const holder = path.slice(0, -1).reduce((parent, step) => parent[step] as Message, cleaned);
    holder[path.at(-1)!] = restore(holder[path.at(-1)!]);
  }
  for (
    let [copy, body] = [cleaned.result, original.result];
    isRecord(copy) && isRecord(body);
    [copy, body] = [copy.result, body.result]
  ) {
    const requests = copy.inputRequests;
    if (Array.isArray(requests) && isRecord(body.inputRequests))
      copy.inputRequests = Object.fromEntries(Object.keys(body.inputRequests).map((key, at) => [key, requests[at]]));
  }
}

/** Tells the model, in the place where it reads, that this is not what the server sent. */
function withNotice(result: unknown, notice: string): unknown {
  const [content, contents] = [fieldOf(result, 'content'), fieldOf(result, 'contents')];
  if (Array.isArray(content))
    return { ...(result as Message), content: [...(content as unknown[]), { type: 'text', text: notice }] };
  if (!Array.isArray(contents)) return result;
  return {
    ...(result as Message),
    contents: [...(contents as unknown[]), { uri: 'phpclaw:notice', mimeType: 'text/plain', text: notice }],
  };
}

/**
 * Cleans all that a message from the server says. An unchanged message comes back as the same object. `source` names the
 * tool or method, if the model is sure to read the message.
 */
export async function cleanOutput(
  message: Message,
  conversation: Conversation,
  source: string | undefined,
  callId?: string,
): Promise<{ message: Message } | { reason: string }> {
  const taken: Taken = { fields: [], copies: new FileCopies() };
  const { jsonrpc, id, method, ...body } = message;
  for (const field of ['result', 'params']) if (field in body) body[field] = bodyText(body[field], [field], taken);
  if ('error' in body) body.error = errorText(body.error, taken);
  taken.copies.noteLabelled(body);
  const text = taken.copies.setAside(body);

  const output = await conversation.clean(text, source, callId);
  if ('reason' in output) return output;
  const { value, findings } = output;
  if (value === text) return { message };
  const envelope = Object.entries({ jsonrpc, id, method }).filter(([, field]) => field !== undefined);
  putBack(value, taken, message);
  const cleaned: Message = { ...Object.fromEntries(envelope), ...taken.copies.putBack(value) };
  if (!cleaned.result) return { message: cleaned };
  const wasCut = findings.some(({ action }) => action === 'redact') && JSON.stringify(value).includes('[REDACTED]');
  const isMasked = findings.length === 0 || findings.some(({ action }) => action === 'mask');
  const notice = ['Note: phpClaw altered this result.', isMasked && MASKED, wasCut && CUT].filter(Boolean).join(' ');
  return { message: { ...cleaned, result: withNotice(cleaned.result, notice) } };
}
