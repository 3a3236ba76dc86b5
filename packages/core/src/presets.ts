import type { Habits } from './chain/entry.js';
import type { Stages } from './contract.js';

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
  none: { habits: SPECIFIED_HABITS, guards: {} },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
