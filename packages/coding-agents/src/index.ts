export { AGENT_NAMES, type AgentName } from './agents/protocols.js';
export * from './audit/index.js';
export { protect, type Protected, type ProtectOptions } from './protect/protect.js';
