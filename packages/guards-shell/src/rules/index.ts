import { agentRules } from './agents.js';
import { databaseRules } from './databases.js';
import { executionRules } from './execution.js';
import { fileRules } from './files.js';
import { gitRules } from './git.js';
import { persistenceRules } from './persistence.js';
import { registryRules } from './registries.js';
import type { Rule } from './rule.js';
import { secretRules } from './secrets.js';
import { serviceRules } from './services.js';
import { systemRules } from './system.js';
import { unreadableRules } from './unreadable.js';

const FAMILIES = [
  agentRules,
  secretRules,
  executionRules,
  fileRules,
  gitRules,
  databaseRules,
  serviceRules,
  persistenceRules,
  registryRules,
  systemRules,
  unreadableRules,
];

let rules: readonly Rule[] | undefined;

/** Built when first needed, so that importing the package costs little. */
export const allRules = (): readonly Rule[] => (rules ??= FAMILIES.flatMap((family) => family()));
