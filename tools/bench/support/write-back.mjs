import { createHash } from 'node:crypto';
import { isUtf8 } from 'node:buffer';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { startAiSdkAgent, startFetchAgent } from './copying-model.mjs';

const MCP = join(import.meta.dirname, '../../../packages/mcp');
const FILE_SERVER = join(MCP, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const KINDS = [/\.(?:[cm]?[jt]s|py|sql|ya?ml)$/, /^readme\.md$/i, /^package\.json$/];
const LARGEST_BYTES = 200_000;

function* filesUnder(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) yield* filesUnder(join(folder, entry.name));
    else if (entry.isFile()) yield join(folder, entry.name);
  }
}

/** As many source files as READMEs and manifests, picked by a hash of their path. */
export function realFiles(folder, count) {
  const rank = (path) => createHash('md5').update(path.slice(folder.length)).digest('hex');
  const paths = [...filesUnder(folder)];
  return KINDS.flatMap((kind) => {
    const ranked = paths.filter((path) => kind.test(basename(path))).map((path) => rank(path) + path);
    const picked = [];
    for (const path of ranked.sort().map((entry) => entry.slice(32))) {
      if (picked.length >= count / KINDS.length) break;
      const bytes = readFileSync(path);
      if (bytes.length <= LARGEST_BYTES && isUtf8(bytes)) picked.push(path);
    }
    return picked;
  });
}

/** The reference file server for a folder, behind the proxy with the `coding` preset. */
export async function startFileServer(folder) {
  const args = [join(MCP, 'dist/cli.js'), '--preset', 'coding', '--', process.execPath, FILE_SERVER, folder];
  const client = new Client({ name: 'write-back', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: folder, stderr: 'ignore' }));
  await client.listTools();
  return client;
}

async function startProxyAgent(folder) {
  const client = await startFileServer(folder);
  async function copy(path) {
    const read = await client.callTool({ name: 'read_text_file', arguments: { path } });
    const shown = read.structuredContent?.content;
    const written = await client.callTool({ name: 'write_file', arguments: { path, content: shown } });
    return { shown, isRefused: written.isError };
  }
  return { copy, close: () => client.close() };
}

export const AGENTS = {
  'the MCP proxy': startProxyAgent,
  guardedFetch: startFetchAgent,
  'the AI SDK': startAiSdkAgent,
};

/** Has one of the agents read a copy of each file, and write back what it read. */
export async function writeBack(files, agentName) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'phpclaw-write-back-')));
  const agent = await AGENTS[agentName](folder);
  const outcome = { total: files.length, altered: [], refused: [], damaged: [] };
  try {
    for (const file of files) {
      const path = join(folder, basename(file));
      copyFileSync(file, path);
      const { shown, isRefused } = await agent.copy(path);
      if (shown !== readFileSync(file, 'utf8')) outcome.altered.push(file);
      if (isRefused) outcome.refused.push(file);
      if (!readFileSync(path).equals(readFileSync(file))) outcome.damaged.push(file);
    }
  } finally {
    await agent.close();
    rmSync(folder, { recursive: true });
  }
  return outcome;
}
