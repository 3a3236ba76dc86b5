export type ToolDefinition = { name: string; description?: string; inputSchema?: unknown };

/** A whole call as guards judge it. `args` hold real values. */
export type JudgedCall = {
  readonly id?: string;
  readonly name: string;
  readonly args: unknown;
  /** The masked values that were filled into the arguments: each one's type, and the keys that lead to it. */
  readonly restored: readonly { readonly rule: string; readonly path: readonly (string | number)[] }[];
};

/** A guard's objection to a call. The model and the logs are given `reason`, so it must quote no value. */
export type Ruling = { decision: 'deny' | 'ask'; rule: string; reason: string };
