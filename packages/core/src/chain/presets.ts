import type { Habits } from '../engine/entry.js';
import type { Stages } from '../findings/finding.js';

export type GuardSettings = {
  /** Merged over the preset's. */
  stages?: Stages;
  /** Passed to the guard's constructor. */
  options?: Record<string, unknown>;
  /** In place of the catalogue's. */
  priority?: number;
};

type Preset = { habits: Habits; guards: Readonly<Record<string, GuardSettings>> };

export const SPECIFIED_HABITS: Habits = { contextFollows: 'input', checksModelCalls: false };
const CAREFUL_HABITS: Habits = { contextFollows: 'tool_output', checksModelCalls: true };

const forChat = (attackDetector: string): Preset['guards'] => ({
  message_length: {},
  unicode: { stages: { tool_output: 'redact' }, options: { pastedMarks: 'remove' } },
  destructive_sql: { stages: { input: false }, options: { statementsOnly: true } },
  [attackDetector]: { stages: { tool_output: 'redact' } },
  secrets: { stages: { input: 'redact', tool_arguments: false, tool_output: 'redact', output: 'redact' } },
  pii_detection: { stages: { input: 'mask', tool_output: 'mask' }, options: { extended: true } },
  links: {},
});

export const PRESETS = {
  default: {
    habits: SPECIFIED_HABITS,
    guards: {
      message_length: {},
      injection: {},
      unicode: {},
      homoglyph: {},
      role_switch: {},
      code_injection: {},
      destructive_sql: {},
      tool_output: {},
      pii_detection: {},
    },
  },
  recommended: { habits: CAREFUL_HABITS, guards: forChat('prompt_attack') },
  // What is read may be written back, so only attacks are cut out, and only hidden text stops a write.
  coding: {
    habits: CAREFUL_HABITS,
    guards: {
      unicode: { stages: { tool_output: 'mask' }, options: { pastedMarks: 'keep' } },
      prompt_attack: { stages: { tool_arguments: false, tool_output: 'redact' } },
      secrets: { stages: { input: 'mask', tool_arguments: false, tool_output: 'mask' } },
    },
  },
  thorough: {
    habits: CAREFUL_HABITS,
    guards: { ...forChat('neural_attack'), names: {}, prompt_leak: {} },
  },
  none: { habits: SPECIFIED_HABITS, guards: {} },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
