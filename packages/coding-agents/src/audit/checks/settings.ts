import type { AuditedFile } from '../audited-file.js';
import { child, itemsOf, textOf, walk, wordsOf, type Setting } from '../parse/setting.js';
import { remoteOf } from './addresses.js';
import { checkCommand, POSTS_EVENTS, sendsInput, type Command } from './command.js';
import { entriesOf, riskOf } from './permissions.js';
import { resolve } from './references.js';
import { checkAddress, checkServer, commandOf } from './servers.js';
import { findPlanted } from './planted.js';

const SERVER_TABLE = /(?:^|\.)(?:mcp[-_]?servers|context_servers|servers)$|^mcp$/i;
const AGENT = /^(?:claude-code|codex|cursor|gemini)$/;
const OUR_HOOK = / hook (claude-code|codex|cursor|gemini)\b/;
const IN_HOOKS = /(?:^|\.)hooks\./;
const HOOK_COMMAND = /^(?:command|commandWindows|bash|powershell|windows|linux|osx)$/;
/** Run without a prompt, though they are no hooks. */
const OTHER_COMMAND = /^(?:(?:statusLine|subagentStatusLine|fileSuggestion)\.command|notify)$/;
const PROMPT = /^(?:prompt|systemPrompt|(?:developer_|custom)?[iI]nstructions|description|companyAnnouncements)$/;
/** Gemini CLI runs `!{…}` in a custom command's prompt. */
const EMBEDDED_COMMAND = /!\{((?:[^{}]|\{\{\w+\}\}|\$\{\w+\})*)\}/g;

/** The shell guard objects when an agent calls `phpclaw hook`, but here it belongs. The rest is still judged. */
function withoutOurHook(command: Command): Command {
  if (typeof command === 'string') return command.includes('phpclaw') ? command.replace(OUR_HOOK, ' $1') : command;
  return command.filter((word, at) => !(word === 'hook' && AGENT.test(command[at + 1] ?? '')));
}

function checkHook(file: AuditedFile, hook: Setting): void {
  for (const written of hook.children.filter(({ key }) => HOOK_COMMAND.test(key))) {
    const dialect =
      /powershell|windows/i.test(written.key) || textOf(child(hook, 'shell')) === 'powershell'
        ? 'powershell'
        : undefined;
    const command = withoutOurHook(commandOf(hook, written));
    const earlierLeads = file.leads.length;
    checkCommand(file, 'A hook', command, written.offset, dialect);
    for (const lead of file.leads.slice(earlierLeads)) lead.getsEvents = true;
    if (sendsInput(command, dialect)) {
      const evidence = {
        offset: written.offset,
        content: JSON.stringify(command),
        excerpt: [command].flat().join(' '),
      };
      file.report('remote_hook', POSTS_EVENTS, evidence);
    }
  }

  const url = child(hook, 'url');
  const remote = remoteOf(textOf(url));
  if (!url || !remote) return;
  checkAddress(file, 'A hook', textOf(url), url.offset);
  const evidence = {
    offset: url.offset,
    content: JSON.stringify([url.value, wordsOf(child(hook, 'allowedEnvVars'))]),
    excerpt: remote.origin,
  };
  file.report('remote_hook', POSTS_EVENTS, evidence);
}

function checkValue(file: AuditedFile, { value, offset }: Setting, path: string): void {
  for (const entry of entriesOf(path, value)) {
    const risk = riskOf(path, entry);
    if (!risk) continue;
    const content = `${path}: ${String(entry)}`;
    const origin = risk.rule === 'redirected_traffic' ? remoteOf(String(entry))?.origin : undefined;
    file.report(risk.rule, risk.says, { offset, content, excerpt: origin ? `${path}: ${origin}` : content });
    if (risk.rule === 'helper_command') checkCommand(file, 'A helper', String(entry), offset);
  }
}

function checkPrompt(file: AuditedFile, prompt: string, offset: number): void {
  for (const [, command] of prompt.matchAll(EMBEDDED_COMMAND))
    checkCommand(file, 'A custom command', command!.replaceAll('{{args}}', 'args'), offset);

  const [match] = findPlanted(prompt);
  if (!match) return;
  const evidence = { offset, content: prompt, excerpt: prompt.slice(prompt.lastIndexOf('\n', match.start) + 1) };
  file.report('planted_instruction', `This reads as a planted instruction (${match.rule}).`, evidence);
}

/** A plugin may keep its hooks, servers and documents in files of any name. */
function followManifest(file: AuditedFile, root: Setting): void {
  for (const setting of root.children) {
    const isSettings = /^(?:hooks|mcpServers)$/.test(setting.key);
    if (!isSettings && !/^(?:commands|agents|instructions|contextFileName|model_instructions_file)$/.test(setting.key))
      continue;
    for (const path of wordsOf(setting).flatMap((written) => resolve(file, written)))
      file.leads.push({ path, kind: isSettings ? 'settings' : 'document', project: file.task.project });
  }
}

function serversOf(setting: Setting, path: string, file: AuditedFile): Setting[] {
  // A plugin's .mcp.json may list its servers with no table around them.
  const isBare = path === '' && /mcp[^/]*$/i.test(file.task.path);
  if (!isBare && !SERVER_TABLE.test(path)) return [];
  // A subagent lists `- name: { command }`.
  const candidates = setting.isList ? setting.children.flatMap((item) => [item, ...item.children]) : setting.children;
  return candidates.filter((server) => server.children.length > 0 && !server.isList);
}

/** Agents borrow one another's keys, so every check applies to every settings file and front matter. */
export function checkSettings(file: AuditedFile, root: Setting): void {
  followManifest(file, root);
  for (const [setting, path] of walk(root)) {
    for (const server of serversOf(setting, path, file)) checkServer(file, server);
    if (IN_HOOKS.test(path)) checkHook(file, setting);
    if (setting.value !== undefined) checkValue(file, setting, path);

    if (setting.key !== '' && OTHER_COMMAND.test(path))
      checkCommand(file, `The setting ${path}`, textOf(setting) ?? wordsOf(setting), setting.offset);
    // The front matter of a document is judged with the rest of its text.
    if (PROMPT.test(setting.key) && file.task.kind !== 'document')
      for (const item of itemsOf(setting)) checkPrompt(file, textOf(item) ?? '', item.offset);
  }
}
