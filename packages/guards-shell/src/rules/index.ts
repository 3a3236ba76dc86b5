import { fileRules } from './files.js';
import type { Rule } from './rule.js';
import { unreadableRules } from './unreadable.js';

let rules: readonly Rule[] | undefined;

/** Built when first needed, since most tool calls are no commands. */
export const allRules = (): readonly Rule[] => (rules ??= [...fileRules(), ...unreadableRules()]);
