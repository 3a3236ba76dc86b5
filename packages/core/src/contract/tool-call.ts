export type ToolDefinition = { name: string; description?: string; inputSchema?: unknown };

/**
 * What a call does. `read` changes and sends nothing, `edit` changes the user's own files and sends nothing, `fetch`
 * reads from an address that the model picks, and `write` is all else.
 */
export type Effect = 'read' | 'edit' | 'fetch' | 'write';

/** A whole call as guards judge it. `args` hold real values. */
export type JudgedCall = {
  readonly id?: string;
  readonly name: string;
  readonly args: unknown;
  /** As the caller or a guard knows it. */
  readonly effect?: Effect;
  /** The masked values that were filled into the arguments: each one's type, and the keys that lead to it. */
  readonly restored: readonly { readonly rule: string; readonly path: readonly (string | number)[] }[];
};

/** A guard's objection to a call. The model and the logs are given `reason`, so it must quote no value. */
export type Ruling = {
  decision: 'deny' | 'ask';
  rule: string;
  reason: string;
  /** What a yes settles for the rest of the exchange. A guard finds each in `exchange.isApproved` from then on. */
  settles?: readonly string[];
};
