import type { Stages } from './contract.js';
import type { Habits } from './guard-chain.js';

export type GuardSettings = {
  /** Merged over the preset's. */
  stages?: Stages;
  /** Passed to the guard's constructor. */
  options?: Record<string, unknown>;
  /** In place of the catalogue's. */
  priority?: number;
};

type Preset = { habits: Habits; guards: Readonly<Record<string, GuardSettings>> };

export const PRESETS = {
  default: {
    habits: { contextFollows: 'input' },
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
  none: { habits: { contextFollows: 'input' }, guards: {} },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
