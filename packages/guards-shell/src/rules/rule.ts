import type { FileAccess, Invocation, Trace } from '../trace/trace.js';

/** One kind of harm. It is found when any one of its tests holds. */
export type Rule = {
  readonly id: string;
  /** Completes "The command would …". People, models and logs read it, so it holds nothing from the command. */
  readonly would: string;
  /** Patterns, in the notation of `commandSet`. */
  readonly commands?: readonly string[];
  readonly invocation?: (invocation: Invocation) => boolean;
  readonly file?: (access: FileAccess) => boolean;
  readonly trace?: (trace: Trace) => boolean;
  /** It also holds for tools that read or write files without a shell. */
  readonly coversFileTools?: boolean;
  /** Commands that it must find, and near misses in which no rule may find anything. `PS> ` marks PowerShell. */
  readonly hits: readonly string[];
  readonly misses: readonly string[];
};

export const changes = ({ action }: FileAccess): boolean => action !== 'read' && action !== 'permit';

export const destroys = ({ action }: FileAccess): boolean => action === 'delete' || action === 'overwrite';
