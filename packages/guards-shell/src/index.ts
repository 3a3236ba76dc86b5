export { judgeCommand, type CommandFinding, type CommandJudgement, type CommandOptions } from './judge-command.js';
export { ShellGuard, type ShellOptions } from './shell-guard.js';
