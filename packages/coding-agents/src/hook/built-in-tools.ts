import type { Effect } from '@phpclaw/core';

/** They hand text to a model or to the user, and change nothing. A subagent's own calls are judged as they come. */
const TALKING =
  `Agent Task TodoWrite TaskCreate TaskUpdate TaskList TaskGet SendMessage AskUserQuestion EnterPlanMode ExitPlanMode
  ReportFindings Skill ToolSearch ListAgents update_plan message_user spawn_agent send_input wait_agent update_topic write_todos
  invoke_agent activate_skill ask_user enter_plan_mode exit_plan_mode`.split(/\s+/);

const TOOLS: Partial<Record<Effect, string>> = {
  read: `Read Glob Grep LS LSP NotebookRead BashOutput TaskOutput view_image read_file read_many_files list_directory glob
    grep_search search_file_content list_background_processes read_background_output`,
  edit: 'Write Edit MultiEdit NotebookEdit StrReplace apply_patch write_file replace',
  fetch: 'WebFetch WebSearch web_fetch google_web_search',
};

export const onlyTalks = (toolName: string): boolean => TALKING.includes(toolName);

/** What one of the agents' own tools does. The guard `shell` tells that of a command. */
export function effectOfTool(toolName: string): Effect | undefined {
  if (onlyTalks(toolName)) return 'read';
  return (Object.keys(TOOLS) as Effect[]).find((effect) => TOOLS[effect]!.split(/\s+/).includes(toolName));
}
