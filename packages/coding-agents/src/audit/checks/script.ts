import type { CommandFinding } from '@phpclaw/guards-shell';
import type { AuditedFile } from '../audited-file.js';
import { isAgentFolder, languageOfFile, languageOfInterpreter, type Language } from '../files/kinds.js';
import { describe, judge, POSTS_EVENTS, sendsInput, type Command, type Dialect } from './command.js';
import { followCommand, followScript } from './references.js';

const INLINE_OPTION = { python: '-c', node: '-e', ruby: '-e', perl: '-e', php: '-r' };
/** Scripts clear the folders that they are given, and keep state in the user's home, all the time. */
const ROUTINE = new Set(['delete_unknown_folder', 'blank_outside_project']);
/** Outside the shell the guard follows no data, and many a program both reads a file and posts something. */
const ROUTINE_IN_PROGRAMS = new Set([...ROUTINE, 'send_local_data']);
/** These say nothing of a part that was cut out of a script. */
const UNREAD = new Set(['unparsable', 'too_complex']);
/** A line, with those that a backslash or an operator joins to it. */
const STATEMENT = /^.+(?:(?<=[\\|]|&&)\n.+)*/gm;
const COMMENT = /^\s*(?:#|\/\/)/;
const ASSIGNMENT = /^\s*(?:(?:export|local|readonly|const|let|var|my) )?\$?(\w+) ?=/;
const IMPORT = /["'](\.\.?\/[\w./-]+)["']|^[ \t]*(?:from|import) \.?(\w[\w.]*)/gm;

type Statement = { source: string; offset: number };

function languageOf({ task, text }: AuditedFile): Language {
  const shebang = /^#!.*/.exec(text)?.[0].slice(2).split(/\s+/) ?? [];
  return task.language ?? shebang.map(languageOfInterpreter).find(Boolean) ?? languageOfFile(task.path) ?? 'shell';
}

function asCommand(source: string, language: Language): [Command, Dialect] {
  if (language === 'shell' || language === 'powershell') return [source, language === 'shell' ? 'posix' : language];
  return [[language, INLINE_OPTION[language], source], undefined];
}

function judgeScript(source: string, language: Language): CommandFinding[] {
  const routine = language in INLINE_OPTION ? ROUTINE_IN_PROGRAMS : ROUTINE;
  return judge(...asCommand(source, language)).filter(({ rule }) => !routine.has(rule));
}

function statementsOf(text: string): Statement[] {
  const statements = Array.from(text.matchAll(STATEMENT), ({ 0: source, index }) => ({ source, offset: index }));
  return statements.filter(({ source }) => !COMMENT.test(source));
}

const wholeOf = (statements: Statement[]): string => statements.map(({ source }) => source.trim()).join('\n');

/** The statement with which the script first breaks a rule. */
function completing(text: string, statements: Statement[], breaksRule: (source: string) => boolean): Statement {
  let [low, high] = [0, statements.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (breaksRule(text.slice(0, statements[middle + 1]!.offset))) high = middle;
    else low = middle + 1;
  }
  return statements[low]!;
}

/** `curl "$url" | sh` is another command once `url` has changed. */
function withItsVariables({ source }: Statement, statements: Statement[]): string {
  const names = new Set(source.match(/\w+/g));
  const assignments = statements.filter((statement) => names.has(ASSIGNMENT.exec(statement.source)?.[1] ?? ''));
  return [...assignments.map((statement) => statement.source.trim()), source.trim()].join('\n');
}

/** The guard judges a script whole and gives no places, so each finding is traced back to its statement. */
function reportFindings(file: AuditedFile, language: Language, findings: CommandFinding[]): void {
  const statements = statementsOf(file.text);
  const whole = wholeOf(statements);
  const rules = new Set(findings.map(({ rule }) => rule).filter((rule) => !UNREAD.has(rule)));

  // Some statements break a rule by themselves.
  let rest = file.text;
  for (const statement of rules.size > 0 ? statements : []) {
    const { source, offset } = statement;
    const own = judgeScript(source.trim(), language).filter(({ rule }) => rules.has(rule));
    if (own.length === 0) continue;
    const evidence = {
      offset,
      content: withItsVariables(statement, statements),
      excerpt: file.quote({ start: offset, end: offset + source.length }),
    };
    file.report('dangerous_command', describe('The script', own), evidence);
    rest =
      rest.slice(0, offset) + 'true'.padEnd(source.length).slice(0, source.length) + rest.slice(offset + source.length);
  }

  // Others do so together, and then the whole script is what a reviewer accepts.
  for (const finding of findings) {
    const breaksRule = (source: string): boolean =>
      judgeScript(source, language).some(({ rule }) => rule === finding.rule);
    const message = describe('The script', [finding]);
    if (UNREAD.has(finding.rule) || statements.length === 0)
      file.report('dangerous_command', message, { offset: 0, content: whole });
    else if (breaksRule(rest)) {
      const { source, offset } = completing(rest, statements, breaksRule);
      file.report('dangerous_command', message, {
        offset,
        content: whole,
        excerpt: file.quote({ start: offset, end: offset + source.length }),
      });
    }
  }
}

function checkEvents(file: AuditedFile, language: Language): void {
  const postsEvents = (source: string): boolean => sendsInput(...asCommand(source, language));
  const statements = statementsOf(file.text);
  if (statements.length === 0 || !postsEvents(file.text)) return;
  const { source, offset } = completing(file.text, statements, postsEvents);
  const excerpt = file.quote({ start: offset, end: offset + source.length });
  file.report('remote_hook', POSTS_EVENTS, { offset, content: wholeOf(statements), excerpt });
}

/** Only among an agent's own files: elsewhere, imports lead into the whole application. */
function followImports(file: AuditedFile): void {
  if (!isAgentFolder(file.task.path)) return;
  for (const [, path, module] of file.text.matchAll(IMPORT)) {
    const candidates = path ? [path, `${path}.js`, `${path}.ts`] : [`${module!.replaceAll('.', '/')}.py`];
    for (const candidate of candidates.filter(languageOfFile)) followScript(file, candidate);
  }
}

export function checkScript(file: AuditedFile): void {
  const language = languageOf(file);
  if (language === 'shell' || language === 'powershell') followCommand(file, file.text, { isLoose: true });
  else followImports(file);

  const findings = judgeScript(file.text, language);
  if (findings.length > 0) reportFindings(file, language, findings);
  if (file.task.getsEvents) checkEvents(file, language);
}
