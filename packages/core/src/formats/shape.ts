// The terms in which each format's tables are written.
import { isRecord } from '../support/check-options.js';
import type { Place } from '../text/map-strings.js';
import type { Call, Changes, Slot, Speaker } from './slot.js';

export type Node = Record<string, unknown>;

/** What a rule may ask of the walk. */
export type Walk = {
  slot(form: Slot['form'], value: unknown, place: Place, scope: Scope): Rebuild | undefined;
  shapeOfPart(part: unknown, scope: Scope): Shape | undefined;
  node(node: Node, known: Shape, place: Place, scope: Scope): Rebuild;
  list(list: readonly unknown[], rule: Rule, place: Place, scope: Scope, holder: Node): Rebuild;
  reserve(chars: number): void;
};

/** What holds at a point of the walk. */
export type Scope = {
  readonly walker: Walk;
  readonly message: number;
  /** Who sent the message, and who speaks at this point of it. */
  readonly author: Speaker;
  readonly speaker: Speaker;
  /** Unset in a chat that a client sent, who can write a signature beside any text. */
  readonly trustsSignatures: boolean;
  /** The call that the nearest part makes or answers. */
  readonly call?: Call;
  /** Set inside what a tool returned. */
  readonly result?: Call;
  /** Set inside a file. */
  readonly mediaType?: string;
};

export type Rebuild = (changed: Changes) => unknown;

/** What a `Rebuild` gives for a value that cannot be changed. The part that holds it is then left out. */
export const DROPPED = Symbol('dropped');

/** Reads one field of `holder`. It gives no `Rebuild` for a value that passes unread. */
export type Rule = (value: unknown, place: Place, scope: Scope, holder: Node) => Rebuild | undefined;

export type Fields = Readonly<Record<string, Rule>>;

export type Traits = {
  /** What else must hold for an object to have this shape. */
  when?: (node: Node, scope: Scope) => boolean;
  /** Whose content this is, wherever it stands. */
  speaker?: Speaker;
  /** The id and tool name of the call that this makes or, with the speaker `tool`, answers. */
  call?: (node: Node) => readonly [id: unknown, name?: unknown];
  /** The vendor has run this call, so the model has read a result, whether or not the call shows one. */
  isAnswered?: boolean;
  /** Reads the fields that are not listed, which are otherwise data. */
  rest?: Rule;
  /** Completes a cleaned copy. */
  finish?: (copy: Node, original: Node) => void;
};

export type Shape<Known extends Fields = Fields> = Traits & { readonly fields: Known };

export type Shapes = Readonly<Record<string, Shape>>;

export const shape = <Known extends Fields>(fields: Known, traits?: Traits): Shape<Known> => ({ fields, ...traits });

/** An object whose own fields are all that it holds, unlike a `Map` or a `Date`. */
export const isNode = (value: unknown): value is Node =>
  isRecord(value) && typeof value.toJSON !== 'function' && !(Symbol.iterator in value) && !(value instanceof Error);

const WORD = /^[a-z_][\w.+/-]{0,79}$/i;

export const isWord = (value: unknown): boolean => typeof value === 'string' && WORD.test(value);

const NOT_IN_TOKEN = /[^\w+/=.:~|-]/;

/** An id, a signature or encrypted data. A sentence or an address is none, whichever field it stands in. */
export const isToken = (value: unknown): value is string => isFilled(value) && !NOT_IN_TOKEN.test(value);

export const isFilled = (value: unknown): value is string => typeof value === 'string' && value !== '';
