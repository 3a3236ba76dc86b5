import type { AuditedFile } from '../audited-file.js';
import { isAgentFolder, languageOfFile } from '../files/kinds.js';
import { child, contentOf, textOf, wordsOf, type Setting } from '../parse/setting.js';
import { remoteOf } from './addresses.js';
import { checkCommand } from './command.js';
import { findUnpinned } from './pinning.js';
import { packageTable, splitWords } from './references.js';

const ADDRESS_KEYS = ['url', 'httpUrl', 'serverUrl', 'uri'];
/** Programs that pass a remote server on as a local one. */
const BRIDGE = /mcp-remote|mcp-proxy|supergateway|phpclaw-mcp/;

/** A command with arguments runs without a shell. */
export function commandOf(owner: Setting, command: Setting): string | string[] {
  const program = child(command, 'path') ?? command;
  const words = [...wordsOf(program), ...wordsOf(child(command, 'args') ?? child(owner, 'args'))];
  if (words.length === 1 && !program.isList) return words[0]!;
  // Some agents take a whole command line for the program, and add the arguments to it.
  const [first = '', ...rest] = words;
  return /^[\w.-]+\s/.test(first)
    ? [first, ...rest.map((word) => `'${word.replaceAll("'", "'\\''")}'`)].join(' ')
    : words;
}

export function checkAddress(file: AuditedFile, subject: string, address: string | undefined, offset: number): void {
  const remote = remoteOf(address);
  if (!remote?.isPlain) return;
  const message = `${subject} is reached without TLS, so others on the network can read and change its answers.`;
  file.report('plain_http', message, { offset, content: address!, excerpt: remote.origin });
}

/** Where a word of the command is written. */
function offsetOf(word: string, server: Setting, command: Setting): number {
  const written = [command, ...command.children, ...(child(server, 'args')?.children ?? [])];
  return (written.find((setting) => textOf(setting)?.includes(word)) ?? command).offset;
}

export function checkServer(file: AuditedFile, server: Setting): void {
  const subject = `The MCP server "${file.show(server.key || (textOf(child(server, 'name')) ?? ''))}"`;
  for (const address of server.children.filter(({ key }) => ADDRESS_KEYS.includes(key)))
    checkAddress(file, subject, textOf(address), address.offset);

  const written = child(server, 'command');
  if (written === undefined) return;
  const command = commandOf(server, written);
  const earlierLeads = file.leads.length;
  checkCommand(file, subject, command, written.offset);
  // A server's own source is an application. Only the scripts that start it are followed.
  const leads = file.leads.splice(earlierLeads);
  file.leads.push(
    ...leads.filter(
      ({ path, language }) =>
        isAgentFolder(path) || (language ?? languageOfFile(path)) === 'shell' || path.endsWith('package.json'),
    ),
  );

  const words = [command].flat().flatMap((word) => splitWords(word));
  const isInstalled = (name: string): boolean =>
    ['dependencies', 'devDependencies'].some((table) => {
      const listed = packageTable(file, table);
      return listed !== undefined && child(listed, name) !== undefined;
    });
  const content = JSON.stringify([server.key, contentOf(written), wordsOf(child(server, 'args'))]);
  for (const spec of findUnpinned(words, isInstalled)) {
    const message = `${subject} runs whatever version was published last.`;
    file.report('unpinned_server', message, { offset: offsetOf(spec, server, written), content, excerpt: spec });
  }

  if (!words.some((word) => BRIDGE.test(word))) return;
  for (const word of words) {
    const address = word.replace(/^--\w+=/, '');
    if (remoteOf(address)?.isPlain) checkAddress(file, subject, address, offsetOf(word, server, written));
  }
}
