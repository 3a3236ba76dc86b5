export const STAGES = ['input', 'context', 'tool_arguments', 'tool_output', 'output'] as const;
export const ACTIONS = ['block', 'redact', 'mask', 'monitor'] as const;

export type Stage = (typeof STAGES)[number];
export type Action = (typeof ACTIONS)[number];

/** What a guard does at each stage; `false` switches it off there. */
export type Stages = Partial<Record<Stage, Action | false>>;

/** A span in UTF-16 offsets into the text as given. `rule` names what matched and never quotes the text. */
export type Match = { rule: string; start: number; end: number; score?: number };

/** A match that may name its own action, in place of the stage's where that is `redact` or `mask`. */
export type Found = Match & { action?: Action };

/** A match as a chain reports it. `path` is a JSON Pointer to the string, when a structure was inspected. */
export type Finding = Match & { guard: string; action: Action; path?: string };

export const cleans = (action: Action | false): action is 'redact' | 'mask' => action === 'redact' || action === 'mask';
