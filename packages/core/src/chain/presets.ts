import type { Stages } from '../findings/finding.js';
import { checkName } from '../support/check-name.js';

export type GuardSettings = {
  /** Merged over the preset's. */
  stages?: Stages;
  /** Passed to the guard's constructor. */
  options?: Record<string, unknown>;
  /** In place of the catalogue's. */
  priority?: number;
  /** `monitor` makes the guard report what it would do, at all its stages, and do none of it. */
  mode?: 'enforce' | 'monitor';
};

type Preset = Readonly<Record<string, GuardSettings>>;

const forChat = (attackDetector: string): Preset => ({
  message_length: {},
  unicode: { stages: { tool_output: 'redact' }, options: { pastedMarks: 'remove' } },
  destructive_sql: { stages: { input: false }, options: { statementsOnly: true } },
  [attackDetector]: { stages: { tool_output: 'redact' } },
  secrets: { stages: { input: 'redact', tool_arguments: false, tool_output: 'redact', output: 'redact' } },
  pii_detection: { stages: { input: 'mask', tool_output: 'mask' }, options: { extended: true } },
  links: {},
});

export const PRESETS = {
  recommended: forChat('prompt_attack'),
  // What is read may be written back, so only attacks are cut out, and only hidden text stops a write. The user is the
  // principal here, so no attack is looked for in his own turns.
  coding: {
    unicode: { stages: { tool_output: 'mask' }, options: { pastedMarks: 'keep' } },
    prompt_attack: { stages: { input: false, tool_arguments: false, tool_output: 'redact' } },
    secrets: { stages: { input: 'mask', tool_arguments: false, tool_output: 'mask' } },
    shell: {},
  },
  thorough: { ...forChat('neural_attack'), names: {}, prompt_leak: {} },
  original: {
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
  none: {},
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

/** Stored configurations may call `original` by the name `default`. */
export function readPresetName(given: unknown = 'recommended'): PresetName {
  if (given === 'default') return 'original';
  checkName('preset', given, Object.keys(PRESETS));
  return given as PresetName;
}
