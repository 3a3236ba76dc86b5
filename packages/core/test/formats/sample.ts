// A sample is a chat in which each string can be swapped for another.

/** Marks a value that the guards do not read, with the name of its row in the documented list. */
class Unread {
  constructor(
    readonly row,
    readonly value,
  ) {}
}

/** Marks a value that is encoded, or passed to a constructor, on its way into the chat. */
class Made {
  constructor(
    readonly make,
    readonly value,
  ) {}
}

export const id = (value = 'call_1') => new Unread('Ids', value);
export const signed = (value = 'c2lnbmVk') => new Unread('Signed and encrypted content', value);
export const binary = (value = 'iVBORw0KGgo=') => new Unread('Images, audio and other binary files', value);
export const option = (value) => new Unread('Provider options', value);
export const kept = (value) => new Unread('What LangChain keeps for the application', value);
export const link = () =>
  new Made((said) => `https://files.example/${said.replaceAll(' ', '+')}`, new Unread('Links to files', 'a'));

const toBase64 = (text) => Buffer.from(text).toString('base64');

export const made = (make, value) => new Made(make, value);
export const json = (value) => made(JSON.stringify, value);
export const base64 = (text) => made(toBase64, text);
export const bytes = (text) => made((said) => new TextEncoder().encode(said), text);
export const dataUrl = (text) => made((said) => `data:text/plain;base64,${toBase64(said)}`, text);
export const binaryUrl = (type = 'image/png') => made((said) => `data:${type};base64,${said}`, binary());

/** Builds the chat, with what `swap(text, { path, row })` gives for each string. */
export function build(node, swap = (text) => text, path = '', row = undefined) {
  if (typeof node === 'string') return swap(node, { path, row });
  if (node instanceof Unread) return build(node.value, swap, path, node.row);
  if (node instanceof Made) return node.make(build(node.value, swap, path, row));
  if (typeof node !== 'object' || node === null) return node;
  const entries = Object.entries(node).map(([key, value]) => [key, build(value, swap, `${path}/${key}`, row)]);
  return Array.isArray(node) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

export function positionsOf(sample) {
  const positions = [];
  build(sample, (text, at) => (positions.push(at), text));
  return positions;
}
