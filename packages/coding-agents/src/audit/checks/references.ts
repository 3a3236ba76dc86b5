import { posix } from 'node:path';
import type { AuditedFile } from '../audited-file.js';
import { languageOfFile, languageOfInterpreter, programName, type Language } from '../files/kinds.js';
import { parseJson } from '../parse/json.js';
import { child, type Setting } from '../parse/setting.js';

/** `$CLAUDE_PROJECT_DIR/`, `${workspaceFolder}/`, `%CD%\` and the like, at the start of a path. */
const FOLDER_VARIABLE = /^(?:\$\{[^{}]*\}|\$[\w:]+|%\w+%|\{\w+\})\//;
/** `$(git rev-parse --show-toplevel)` and `$(dirname "$0")` are folders too. */
const FOLDER_COMMAND = /\$\((?:git rev-parse|dirname|pwd)[^()]*\)/g;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const BEFORE_COMMAND =
  /^(?:\w+=.*|-.*|\d+s?|if|then|else|elif|do|while|!|\{|exec|env|sudo|nohup|time|timeout|command|cmd|\/c|npx|bunx|run|poetry)$/;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/;

/** The words of a command line, without their quotes. Enough to find paths and packages, and no more. */
export const splitWords = (line: string): string[] => (line.match(WORD) ?? []).map((word) => word.replace(/["']/g, ''));

/** The files of the repository that a path could mean. */
export function resolve({ repository, task }: AuditedFile, written: string, from: string[] = []): string[] {
  const path = written.replaceAll('\\', '/').replace(FOLDER_VARIABLE, '');
  const candidates = posix.isAbsolute(path)
    ? [posix.relative(repository.root, path)]
    : [task.project, posix.dirname(task.path), ...from].flatMap((base) => [
        posix.join(base, path),
        posix.join(task.project, base, path),
      ]);
  return [...new Set(candidates.flatMap((candidate) => repository.find(candidate) ?? []))];
}

export function followScript(file: AuditedFile, written: string, language?: Language, from?: string[]): void {
  for (const path of resolve(file, written, from)) {
    const unusual = language === languageOfFile(path) ? undefined : language;
    file.leads.push({ path, kind: 'script', project: file.task.project, language: unusual });
  }
}

const manifests = new WeakMap<AuditedFile, Setting | undefined>();

/** A table of the project's package.json. */
export function packageTable(file: AuditedFile, name: string): Setting | undefined {
  if (!manifests.has(file)) {
    const path = file.repository.find(posix.join(file.task.project, 'package.json'));
    manifests.set(file, path === undefined ? undefined : parseManifest(file, path));
  }
  const manifest = manifests.get(file);
  return manifest && child(manifest, name);
}

function parseManifest(file: AuditedFile, path: string): Setting | undefined {
  try {
    return parseJson(file.repository.read(path));
  } catch {
    // Auditing it gives the error its right file and line.
    file.leads.push({ path, kind: 'settings', project: file.task.project });
    return undefined;
  }
}

/**
 * Notes the scripts of the repository that a command runs, and gives the package scripts that it names. `isLoose` is for
 * documents and whole scripts, in which a line that starts with `docs/a.md` is a list or a message.
 */
export function followCommand(
  file: AuditedFile,
  command: string | readonly string[],
  { isLoose = false } = {},
): string[] {
  const lines = typeof command === 'string' ? [command] : command.filter((word) => /\s/.test(word));
  const parts = lines.flatMap((line) => line.replace(FOLDER_COMMAND, '$$FOLDER').split(/[;&|()`\n]/)).map(splitWords);
  if (typeof command !== 'string') parts.push([...command]);

  const folders = parts
    .flatMap(([program, folder]) => (program === 'cd' && folder ? [folder.replace(FOLDER_VARIABLE, '')] : []))
    .slice(0, 10);
  const packageScripts: string[] = [];
  for (const words of parts) {
    const [program, ...operands] = words.filter((word) => !BEFORE_COMMAND.test(word));
    if (program === undefined || program.startsWith('#')) continue;
    if (PACKAGE_MANAGER.test(programName(program)) && operands[0]) packageScripts.push(operands[0]);

    const language = languageOfInterpreter(program);
    if (language === undefined) {
      const couldBeScript = !isLoose || languageOfFile(program) !== undefined || posix.extname(program) === '';
      if (/[/\\]/.test(program) && couldBeScript) followScript(file, program, undefined, folders);
    } else if (words.includes('-c') && language === 'shell') parts.push(splitWords(operands[0] ?? ''));
    else {
      const script = operands.find((operand) => resolve(file, operand, folders).length > 0);
      if (script !== undefined) followScript(file, script, language, folders);
    }
  }
  return packageScripts;
}
