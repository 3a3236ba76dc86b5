import { isNode, isWord, shape, type Fields, type Rule, type Scope, type Shape, type Traits } from './shape.js';

export const data: Rule = (value, place, scope) => scope.walker.slot('data', value, place, scope);

export const prose: Rule = (value, place, scope) =>
  scope.walker.slot(typeof value === 'string' ? 'prose' : 'data', value, place, scope);

export const json: Rule = (value, place, scope) =>
  scope.walker.slot(typeof value === 'string' ? 'json' : 'data', value, place, scope);

/** For what stays with the application, or steers the provider. */
export const unread: Rule = () => undefined;

/** A string that must pass byte for byte: an id, a signature, or encrypted or binary data. */
export const opaque: Rule = (value, ...at) => (typeof value === 'string' ? undefined : data(value, ...at));

/** A status, a media type or a tool's name. Anything but one short word is not that, and is read. */
export const word: Rule = (value, ...at) => (isWord(value) ? undefined : data(value, ...at));

/** An object of one shape. */
export function shaped(known: Shape): Rule {
  return (value, place, scope, holder) =>
    isNode(value) ? scope.walker.node(value, known, place, scope) : data(value, place, scope, holder);
}

export const record = (fields: Fields, traits?: Traits): Rule => shaped(shape(fields, traits));

/** A list of values, or a single one. */
export function each(rule: Rule): Rule {
  return (value, place, scope, holder) =>
    Array.isArray(value) ? scope.walker.list(value, rule, place, scope, holder) : rule(value, place, scope, holder);
}

/** Text, or parts in any format: frameworks pass their providers' parts through, so one chat may mix them. */
export const content: Rule = each((value, place, scope, holder) => {
  const known = scope.walker.shapeOfPart(value, scope);
  return (known ? shaped(known) : prose)(value, place, scope, holder);
});

/** Third-party content that answers no call. */
export function quoted(rule: Rule): Rule {
  return (value, place, scope, holder) => rule(value, place, { ...scope, speaker: 'tool' }, holder);
}

/** The result, in a part that also holds the call. */
export function returned(rule: Rule): Rule {
  return (value, place, scope, holder) => rule(value, place, { ...scope, speaker: 'tool', result: scope.call }, holder);
}

/** No vendor signs what a user or a tool says, so a signature there protects nothing. */
export const isModel = ({ speaker }: Scope): boolean => speaker === 'assistant';

export const signature: Rule = (value, place, scope, holder) =>
  (isModel(scope) ? opaque : data)(value, place, scope, holder);

/** What a vendor's own tool returned encrypted. That stands in the model's message, unlike another tool's result. */
export const encrypted: Rule = (value, place, scope, holder) =>
  (scope.author === 'assistant' ? opaque : data)(value, place, scope, holder);

/** What an SDK notes beside the model's reply, and does not send again. */
export const replyNotes: Rule = (value, place, scope, holder) =>
  (isModel(scope) ? unread : data)(value, place, scope, holder);

/** Reasoning that the vendor refuses once it is changed, if `isSigned` finds a signature beside it. */
export function reasoning(isSigned: (holder: Record<string, unknown>) => boolean): Rule {
  return (value, place, scope, holder) =>
    (isModel(scope) && isSigned(holder) ? opaque : prose)(value, place, scope, holder);
}

/** Settings such as `{ type: 'ephemeral' }`. */
export const settings: Rule = record({}, { rest: word });
