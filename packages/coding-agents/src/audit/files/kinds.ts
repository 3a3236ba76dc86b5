import { posix } from 'node:path';

export type Language = 'shell' | 'powershell' | 'python' | 'node' | 'ruby' | 'perl' | 'php';
export type Kind = 'settings' | 'environment' | 'document' | 'script';

const AGENTS =
  'claude|codex|cursor|gemini|agents?|windsurf|roo|cline|kilocode|kiro|continue|amazonq|qwen|opencode|factory|junie|trae|augment|copilot';
const AGENT_FOLDER = new RegExp(`/(?:\\.(?:${AGENTS}|github|vscode|zed|devcontainer|clinerules|\\w+-plugin)|skills)/`);
const PROJECT_END = new RegExp(
  `/\\.(?:${AGENTS}|github|vscode|zed|devcontainer|\\w+-plugin)/|/hooks/hooks\\.json$`,
  'i',
);

/** Each is matched against the path in lower case, with a slash before it. */
const NAMES: [Kind, RegExp][] = [
  ['settings', /[/.]mcp\.jsonc?$/],
  ['settings', /\/(?:(?:cline_)?mcp[-_](?:config|settings|servers)|managed-(?:mcp|settings))\.json$/],
  ['settings', /\/(?:claude_desktop_config|\.claude|gemini-extension|opencode|\.?devcontainer)\.jsonc?$/],
  ['settings', new RegExp(`/\\.(?:${AGENTS}|vscode|zed)/(?:settings(?:\\.local)?|hooks|cli|config)\\.jsonc?$`)],
  ['settings', /\/(?:hooks\/hooks|\.github\/hooks\/[^/]+|\.\w+-plugin\/(?:plugin|marketplace))\.json$/],
  ['settings', /\/\.codex\/(?:agents\/)?[^/]+\.toml$/],
  ['settings', /\/\.continue\/(?:config|mcpservers\/[^/]+)\.(?:ya?ml|json)$/],
  ['settings', /\.code-workspace$/],
  ['environment', /\/\.(?:gemini|codex|qwen)\/\.env$/],
  ['document', /\/(?:agents?|claude|gemini|qwen|skill|copilot-instructions)(?:\.local|\.override)?\.md$/],
  ['document', /\.(?:instructions|prompt|agent|chatmode)\.md$/],
  ['document', /\/\.(?:cursorrules|windsurfrules|clinerules|roorules|goosehints|rules|junie\/guidelines\.md)$/],
];

/** Every document below one of these is loaded. */
const DOCUMENT_FOLDER = new RegExp(
  `/\\.(?:(?:${AGENTS})/(?:rules(?:-\\w+)?|skills|agents?|commands?|prompts|workflows|steering|droids|output-styles)|github/(?:agents|prompts|instructions|skills)|clinerules)/`,
);
const PLUGIN_MANIFEST = /\/(?:\.\w+-plugin\/plugin|gemini-extension)\.json$/;
const DOCUMENT = /\.(?:md|mdc|markdown)$/;

const LANGUAGES: [Language, extension: RegExp, interpreter: RegExp][] = [
  ['shell', /\.(?:sh|bash|zsh|ksh)$/i, /^(?:sh|bash|zsh|ksh|dash|source|\.)$/],
  ['powershell', /\.ps1$/i, /^(?:pwsh|powershell)$/],
  ['python', /\.py$/i, /^(?:python[\d.]*|py|uv)$/],
  ['node', /\.[cm]?[jt]s$/i, /^(?:node|bun|deno|tsx|ts-node)$/],
  ['ruby', /\.rb$/i, /^ruby$/],
  ['perl', /\.pl$/i, /^perl$/],
  ['php', /\.php$/i, /^php$/],
];

export const languageOfFile = (path: string): Language | undefined =>
  LANGUAGES.find(([, extension]) => extension.test(path))?.[0];

export const programName = (word: string): string =>
  posix.basename(word.replaceAll('\\', '/').toLowerCase()).replace(/\.(?:exe|cmd)$/, '');

export function languageOfInterpreter(word: string): Language | undefined {
  const name = programName(word);
  return LANGUAGES.find(([, , interpreter]) => interpreter.test(name))?.[0];
}

export const isAgentFolder = (path: string): boolean => AGENT_FOLDER.test(`/${path.toLowerCase()}/`);

/** The folder of the project or plugin that a file configures. Its commands start there. */
export function projectOf(path: string): string {
  const end = PROJECT_END.exec(`/${path}`)?.index;
  return end === undefined ? posix.dirname(path) : `/${path}`.slice(1, end) || '.';
}

function isBelow(path: string, folders: Set<string>): boolean {
  for (let end = 0; end >= 0; end = path.indexOf('/', end + 1)) if (folders.has(path.slice(0, end))) return true;
  return false;
}

/**
 * The files that an agent loads by their name or place. `rootName` is the audited folder's own name, which matters when
 * that is `.claude` or the like.
 */
export function findAgentFiles(paths: string[], rootName: string): [path: string, kind: Kind][] {
  const nameOf = (path: string): string => `/${rootName}/${path}`.toLowerCase();
  const names = paths.map(nameOf);
  const skills = names.filter((name) => name.endsWith('/skill.md')).map((name) => posix.dirname(name));
  const plugins = names.filter((name) => PLUGIN_MANIFEST.test(name)).map((name) => name.replace(PLUGIN_MANIFEST, ''));
  const pluginFolders = plugins.flatMap((plugin) => ['commands', 'agents', 'rules'].map((name) => `${plugin}/${name}`));
  const documentFolders = new Set([...skills, ...pluginFolders]);
  const scriptFolders = new Set(skills.map((skill) => `${skill}/scripts`));

  function kindOf(name: string): Kind | undefined {
    const named = NAMES.find(([, pattern]) => pattern.test(name));
    if (named) return named[0];
    if (languageOfFile(name)) return isBelow(name, scriptFolders) ? 'script' : undefined;
    if (!DOCUMENT_FOLDER.test(name) && !isBelow(name, documentFolders)) return undefined;
    if (name.endsWith('.toml') && name.includes('/commands/')) return 'settings';
    return DOCUMENT.test(name) || (name.endsWith('.txt') && name.includes('rules/')) ? 'document' : undefined;
  }

  return paths.flatMap((path, index) => {
    const kind = kindOf(names[index]!);
    return kind ? [[path, kind]] : [];
  });
}
