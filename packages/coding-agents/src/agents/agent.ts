/** An event or an answer, as JSON. */
export type Json = Record<string, unknown>;

export const isJson = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An event's fields are checked before it is judged, so that even a bad one has its `deny`. */
type Denies = { deny(reason: string): Json };

export type Prompt = Denies & { kind: 'prompt'; text: unknown; tell(message: string): Json };

type OfTool = Denies & { id?: unknown; name: unknown; args: unknown };

/** Each method that is absent is something that the agent cannot do. `changed` are arguments with their real values. */
export type Call = OfTool & {
  kind: 'call';
  ask?(reason: string, changed: unknown): Json;
  rewrite?(changed: unknown): Json;
};

export type Result = OfTool & {
  kind: 'result';
  /** What the model is to read. */
  value: unknown;
  replace?(cleaned: unknown, notice: string): Json;
  /** Shows the user a line, beside a replacement. */
  tell?(message: string): Json;
  /** Adds a word to a result that cannot be replaced. Without either, the model has not been given it yet. */
  warn?(notice: string): Json;
};

export type Step = Prompt | Call | Result;

/** One coding agent's hook protocol. */
export type Protocol = {
  /** By the name of the event. One that gives nothing is not judged. */
  events: Record<string, (event: Json) => Step | undefined>;
  /** The answer for no objection, if the agent needs one. */
  silence(step: Step | undefined): Json | undefined;
  /** The answer to an event that could not be read. */
  refuse(reason: string): Json;
  session(event: Json): unknown;
  /** The folder that the user works on, where the agent tells it apart from the one that a command runs in. */
  project(event: Json, startedIn: string): unknown;
};

/** Events that hold nothing to judge. We register none of them, but a user may. */
export const ignoring = (...names: string[]): Protocol['events'] =>
  Object.fromEntries(names.map((name) => [name, () => undefined]));
