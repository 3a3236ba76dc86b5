import { DROPPED, isNode, isToken, isWord, shape } from './shape.js';
import type { Fields, Node, Rule, Scope, Shape, Traits } from './shape.js';

export const data: Rule = (value, place, scope) => scope.walker.slot('data', value, place, scope);

export const prose: Rule = (value, place, scope) =>
  scope.walker.slot(typeof value === 'string' ? 'prose' : 'data', value, place, scope);

export const json: Rule = (value, place, scope) =>
  scope.walker.slot(typeof value === 'string' ? 'json' : 'data', value, place, scope);

/** For what stays with the application, or steers the provider. */
export const unread: Rule = () => undefined;

/** A string that must pass byte for byte: an id, a signature or encrypted data. From a client, it must look the part. */
export const opaque: Rule = (value, place, scope, holder) =>
  typeof value === 'string' && (scope.trustsSignatures || isToken(value))
    ? undefined
    : data(value, place, scope, holder);

/** A picture or a sound in base64, which may be broken into lines. */
export const binary: Rule = (value, place, scope, holder) =>
  typeof value === 'string' && isToken(value.replace(/[\r\n]/g, '')) ? undefined : opaque(value, place, scope, holder);

/** A status, a media type or a tool's name. Anything but one short word is not that, and is read. */
export const word: Rule = (value, ...at) => (isWord(value) ? undefined : data(value, ...at));

/** An object of one shape. */
export function shaped(known: Shape): Rule {
  return (value, place, scope, holder) =>
    isNode(value) ? scope.walker.node(value, known, place, scope) : data(value, place, scope, holder);
}

export const record = (fields: Fields, traits?: Traits): Rule => shaped(shape(fields, traits));

const emptyIfDropped = (value: unknown): unknown => (value === DROPPED ? [] : value);

/** A list of values, or a single one. */
export function each(rule: Rule): Rule {
  return (value, place, scope, holder) => {
    if (Array.isArray(value)) return scope.walker.list(value, rule, place, scope, holder);
    const rebuild = rule(value, place, scope, holder);
    return rebuild && ((changed) => emptyIfDropped(rebuild(changed)));
  };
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

/** A rule that holds only at some points of a chat. Elsewhere the value is read. */
function onlyWhere(holds: (scope: Scope) => boolean, rule: Rule): Rule {
  return (value, place, scope, holder) => (holds(scope) ? rule : data)(value, place, scope, holder);
}

export const signature = onlyWhere(isModel, opaque);

/** What an SDK notes beside the model's reply, and does not send again. */
export const replyNotes = onlyWhere(isModel, unread);

/** What a vendor's own tool returned stands in the model's message, unlike another tool's result. */
export const fromVendorsTool = (rule: Rule): Rule => onlyWhere(({ author }) => author === 'assistant', rule);

export const encrypted = fromVendorsTool(opaque);

type IsSigned = (holder: Node) => boolean;

export const hasSignature: IsSigned = ({ signature: given }) => isToken(given);

/** What the model wrote and the vendor signed. `rule` reads it if it has no signature, or none that can be trusted. */
export function unlessSigned(isSigned: IsSigned, rule: Rule): Rule {
  return (value, place, scope, holder) =>
    scope.trustsSignatures && isModel(scope) && isSigned(holder) ? undefined : rule(value, place, scope, holder);
}

/** The vendor refuses signed reasoning once it is changed, but can do without it. */
export function reasoning(isSigned: IsSigned): Rule {
  return unlessSigned(isSigned, (value, place, scope, holder) => {
    if (!isModel(scope) || !isSigned(holder)) return prose(value, place, scope, holder);
    const rebuild = data(value, place, scope, holder);
    return rebuild && ((changed) => (rebuild(changed) === value ? value : DROPPED));
  });
}

/** Settings such as `{ type: 'ephemeral' }`. */
export const settings: Rule = record({}, { rest: word });
