import type { Effect } from '@phpclaw/core';

/** What one argument must be. A list is judged by every element. */
export type ArgumentRules = {
  /** The values that it may have. `*` stands for any characters, and a pattern with `@` judges each mail address. */
  allow?: readonly (string | number | boolean)[];
  /** It is an HTTP or HTTPS URL of one of these hosts. `*.lamps.example` covers the subdomains only. */
  hosts?: readonly string[];
  /** It is a path in one of these folders. Symbolic links are not followed. */
  under?: readonly string[];
  min?: number;
  max?: number;
  /** A greater number needs a person's approval. */
  askAbove?: number;
  /** The user, the system prompt or a trusted tool gave this value. */
  from?: 'user';
  /** The call may leave it out, or give `null`. */
  optional?: boolean;
};

export type ToolRules = {
  /** What the tool does. Without it, the call's own `effect` counts, then the tool's annotations, and else it is a `write`. */
  effect?: Effect;
  /** Its results count as the user's word. */
  trusted?: boolean;
  /** By name, with dots for nested arguments, as in `payee.iban`. */
  args?: Record<string, ArgumentRules>;
  /** The types of masked value that it may be given, such as `email`. By default all, but a secret only where it was read. */
  restore?: readonly string[];
  /** The guards that sit out its arguments and results. */
  guards?: Record<string, false>;
};

export type ToolPolicyOptions = {
  /** When untrusted text makes a call wait for a person. `balanced` by default. */
  provenance?: 'balanced' | 'strict' | 'off';
  /** By name or pattern. One entry applies: the exact name, or else the longest pattern. */
  tools?: Record<string, ToolRules | 'ask' | 'deny'>;
};
