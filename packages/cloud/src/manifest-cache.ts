import { node } from './platform.js';
import { sha256, sign, verify } from './signing.js';

const MAX_BYTES = 8 * 1024 * 1024;

async function cacheFile(key: string): Promise<{ fs: typeof import('node:fs/promises'); path: string } | undefined> {
  if (!node?.getBuiltinModule) return undefined;
  const folder = node.getBuiltinModule('node:os').tmpdir();
  const path = node.getBuiltinModule('node:path').join(folder, `phpclaw_manifest_${await sha256(key)}.json`);
  return { fs: node.getBuiltinModule('node:fs/promises'), path };
}

/** The cached manifest and its age. One that is unreadable, edited or signed with another key counts as missing. */
export async function readCache(key: string): Promise<{ json: unknown; ageMs: number } | undefined> {
  try {
    const file = await cacheFile(key);
    const stats = await file?.fs.lstat(file.path);
    // Anyone can put a pipe or a huge file in a shared temporary folder.
    if (!file || !stats?.isFile() || stats.size > MAX_BYTES) return undefined;
    const { mac, data } = JSON.parse(await file.fs.readFile(file.path, 'utf8')) as { mac: unknown; data: unknown };
    if (typeof data !== 'string' || !(await verify(key, data, mac))) return undefined;
    return { json: JSON.parse(data), ageMs: Date.now() - stats.mtimeMs };
  } catch {
    return undefined;
  }
}

/** Without a writable disk this does nothing, and the manifest lives in memory. */
export async function writeCache(key: string, json: object): Promise<void> {
  const file = await cacheFile(key).catch(() => undefined);
  if (!file) return;
  const draft = `${file.path}.${(await sha256(crypto.randomUUID())).slice(0, 16)}.tmp`;
  try {
    const data = JSON.stringify(json);
    await file.fs.writeFile(draft, JSON.stringify({ mac: await sign(key, data), data }), { flag: 'wx', mode: 0o600 });
    await file.fs.rename(draft, file.path);
  } catch {
    await file.fs.rm(draft, { force: true }).catch(() => {});
  }
}
