import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { cursor } from './cursor.js';
import { gemini } from './gemini.js';

export const PROTOCOLS = { 'claude-code': claudeCode, codex, cursor, gemini };

export type AgentName = keyof typeof PROTOCOLS;

export const AGENT_NAMES = Object.keys(PROTOCOLS) as AgentName[];
