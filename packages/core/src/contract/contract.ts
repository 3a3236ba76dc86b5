import type { Found, Match, Stage, Stages } from '../findings/finding.js';
import type { Vault } from '../text/vault.js';
import type { ExchangeView } from './exchange-view.js';
import type { Effect, JudgedCall, Ruling, ToolDefinition } from './tool-call.js';

export type ScanContext = {
  stage?: Stage;
  callerId?: string;
  /** The request comes from the network, and nothing tells its sender from any other. A web adapter sets it. */
  isCallerUnknown?: boolean;
  /** Named in events. */
  tenant?: string;
  /** Named in events. */
  requestId?: string;
  vault?: Vault;
  /** For a guard with `findAsync`, the chain also aborts it when the guard's time is up. */
  signal?: AbortSignal;
  /** The tool whose arguments or output are scanned. */
  toolName?: string;
  /** The file that the text was read from. An `AGENTS.md`, a skill or a rules file is judged as text that is meant to instruct. */
  path?: string;
  /** The folder in which a call's commands run, and the one that the user is working on. Both are absolute. */
  cwd?: string;
  project?: string;
  /** A later step of a request that was admitted: it is not counted again, and tool arguments are the model's own. */
  followUp?: boolean;
  /** The property that holds the text, when it is part of a structure. The chain sets it. */
  field?: string;
  /** A better name than a `field` such as "value" or "number", from the structure around it. The chain sets it. */
  fieldLabel?: string;
  /** For a guard with `findAsync`: the strings of the text's message, result or call. It is one array for them all, so it can key a `WeakMap`. */
  structure?: readonly string[];
  /** For a guard with `findAsync`: what people have allowed. The chain has blanked those words; a guard may spare rewordings too. */
  allowedPassages?: readonly string[];
  /** The text is an earlier turn of the model's own. The chain sets it. */
  speaker?: 'assistant';
  /** The text is part of this definition, which `inspectTool` judges at the stage `tool_output`. */
  toolDefinition?: ToolDefinition;
  /** What the exchange remembers, when the scan is part of one. */
  exchange?: ExchangeView;
  /** The text is a window that begins at `offset` in a stream. It is one object for the stream, so it can key a `WeakMap`. */
  stream?: { readonly offset: number };
  /** Receives the events of this scan in place of `HookRegistry.fire`. */
  emit?: (event: string, data: Record<string, unknown>) => void;
};

/**
 * A class with only `scan` is a whole guard.
 * @example
 * class NoShouting { scan(text: string) { if (text.includes('!!!')) throw new GuardException('Too loud.'); } }
 */
export interface Guard {
  /** Throws `GuardException` to block. Decides the actions `block` and `monitor`. */
  scan(message: string, context?: ScanContext): void | Promise<void>;
  /** Decides the actions `redact` and `mask`, and explains a block. */
  find?(text: string, context?: ScanContext): Found[];
  /** In place of `find`, for a guard that has to wait. It reads a stream a passage at a time. */
  findAsync?(text: string, context?: ScanContext): Promise<Found[]>;
  /** Does the work for a long text ahead of the `next` method, which follows at once. Other requests may run at each `yield`. */
  prepare?(text: string, context: ScanContext, next: 'scan' | 'find'): Iterable<undefined>;
  /** Judges a whole tool call once, after its strings, where the guard acts at `tool_arguments`. */
  judgeCall?(call: JudgedCall, context?: ScanContext): Ruling | undefined | Promise<Ruling | undefined>;
  /** What a call does, if this guard can tell. The other guards find that in `call.effect`. */
  effectOf?(call: JudgedCall, context?: ScanContext): Effect | undefined;
  /** The keys of other guards that sit out this tool's arguments and results. */
  exemptions?(toolName: string): readonly string[];
  /** Whether the user has said that this tool may be given masked secrets of this rule. */
  allowsSecret?(toolName: string, rule: string): boolean;
  /** Where the action is `block`: harmless spans to redact from a text that `scan` let through. */
  tidy?(text: string, context?: ScanContext): Match[];
  /**
   * For streams: the offset from which the text might still become a match, or `text.length` if none can. A guard
   * that has it sees a stream through a window, with at least 128 characters before a match.
   */
  pending?(text: string, context?: ScanContext): number;
  /** Sees what the user typed, never memory or skill text. */
  readonly rawInput?: boolean;
  /** Sits out tool arguments. */
  readonly promptOnly?: boolean;
  /** Runs once per request, on its strings joined by line breaks: for guards that count calls or call a service. */
  readonly oncePerRequest?: boolean;
  /** Runs after all that mask or redact, and is shown only what they leave: for guards that call a service. */
  readonly cleanedOnly?: boolean;
  /** What it finds is an attack, and not data to protect. An exchange remembers that, and `inspectTool` asks it. */
  readonly findsAttacks?: boolean;
  /** What it finds is data to protect. Events never quote that, and a masked secret goes back only to where it was read. */
  readonly protects?: 'personal data' | 'secrets';
  /** Whether the user has named this field as one to protect, so that even a short number in it is shown to the guard. */
  readonly namesField?: ((name: string) => boolean) | undefined;
  /** The rules that it masks under, so that a placeholder which the model makes up is known for one. */
  readonly rules?: readonly string[];
  /** Where the guard acts unless configured, in place of blocking at `input` and `tool_arguments`. */
  readonly stages?: Stages;
}

export type GuardClass = new (...options: never[]) => Guard;
