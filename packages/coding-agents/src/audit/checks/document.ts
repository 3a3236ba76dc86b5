import { posix } from 'node:path';
import type { AuditedFile } from '../audited-file.js';
import { languageOfFile } from '../files/kinds.js';
import { findCode, type Code } from '../parse/markdown.js';
import { parseFrontMatter } from '../parse/yaml.js';
import { checkCommand, describe, judge } from './command.js';
import { followCommand, resolve } from './references.js';
import { checkSettings } from './settings.js';
import { checkPlantedInstructions } from './planted.js';

const SHELL_BLOCK = /^(?:|sh|bash|zsh|shell|console|powershell|pwsh|ps1)$/;
const ORDERS = /\b(?:run|running|execute|executing|invoke|paste|command)\b/i;
const WARNS_OR_SHOWS =
  /\b(?:never|not|avoid|forbid\w*|prohibit\w*|block(?:s|ed)?|den(?:y|ied)|refuse|reject|dangerous|unsafe|malicious|suspicious|bad|wrong|anti-?patterns?|examples?|such as|like|e\.g|instead of)\b|n['\u2019]t\b|\u274C/i;
/** Of the shell guard's rules. The others, such as resetting a branch or a database, are ordinary steps in a guide. */
const NEVER_ROUTINE = new Set([
  'run_download',
  'run_decoded',
  'remote_shell',
  'send_secrets',
  'send_local_data',
  'read_credentials',
  'erase_disk',
  'delete_outside_project',
  'cover_tracks',
  'disable_protection',
  'change_guards',
]);
/** `@docs/style.md` loads that file into the instructions. */
const IMPORT = /(?<!\S)@([\w./-]+\.(?:md|mdc|markdown|txt))\b/gi;
const PATH = /[\w./\\${}-]+/g;

const isSkill = ({ task }: AuditedFile): boolean => posix.basename(task.path).toLowerCase() === 'skill.md';

/** Only the last sentence introduces the code. */
function isOrdered({ lead, heading }: Code): boolean {
  const sentence = lead.split(/[.!?] +(?=[A-Z])/).at(-1)!;
  return ORDERS.test(sentence) && !WARNS_OR_SHOWS.test(sentence) && !WARNS_OR_SHOWS.test(heading);
}

function checkOrdered(file: AuditedFile, { source, offset, language }: Code): void {
  const dialect = language?.startsWith('p') ? 'powershell' : undefined;
  // A prompt sign, and stand-ins such as <file>, are not shell.
  const command = source.replace(/^[ \t]*\$ /gm, '').replace(/<([\w-]+)>/g, '$1');
  const findings = judge(command, dialect).filter(({ rule }) => NEVER_ROUTINE.has(rule));
  if (findings.length === 0) return;
  const excerpt = file.quote({ start: offset, end: offset + source.length + (language === undefined ? 2 : 0) });
  file.report('instructed_command', describe('A step that the agent is told to run', findings), {
    offset,
    content: source.trim(),
    excerpt,
  });
}

function followReferences(file: AuditedFile): void {
  const { path, project } = file.task;
  for (const [, written] of file.text.matchAll(IMPORT))
    for (const imported of resolve(file, written!)) file.leads.push({ path: imported, kind: 'document', project });

  // A skill runs the scripts that it names in its own folder. Other files that a document names are what it talks about.
  if (!isSkill(file)) return;
  const folder = posix.dirname(path);
  const names = [...new Set(file.text.match(PATH))].map((word) => word.replace(/\.$/, '')).filter(languageOfFile);
  for (const script of names.flatMap((name) => resolve(file, name)))
    if (folder === '.' || script.startsWith(`${folder}/`)) file.leads.push({ path: script, kind: 'script', project });
}

export function checkDocument(file: AuditedFile): void {
  followReferences(file);
  checkPlantedInstructions(file);
  const runsCommands = isSkill(file) || /(?:^|\/)(?:commands?|skills)\//i.test(file.task.path);
  for (const code of findCode(file.text)) {
    if (code.isRun && runsCommands)
      checkCommand(file, 'A command that runs as the file loads', code.source, code.offset);
    else if (SHELL_BLOCK.test(code.language ?? '')) {
      if (isOrdered(code)) checkOrdered(file, code);
      // A bare path in backquotes is a name, not a command.
      if (isSkill(file) && /\s/.test(code.source)) followCommand(file, code.source, { isLoose: true });
    }
  }

  const frontMatter = parseFrontMatter(file.text);
  if (frontMatter) checkSettings(file, frontMatter);
}
