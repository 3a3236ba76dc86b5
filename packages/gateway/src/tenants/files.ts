import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ConfigError } from '@phpclaw/core';
import { managedConfigFile, userConfigFile } from '@phpclaw/core/node';
import { nameOf } from '../http/errors.js';
import type { Settings } from '../options.js';

/** Hidden files are an editor's or a volume's own. */
const TENANT_FILE = /^([^.].*)\.json$/i;

/** By each tenant's name, the path of its file. */
export async function tenantFiles(folder: string): Promise<Map<string, string>> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw new ConfigError(`Cannot read the folder ${folder} (${nameOf(error)}). Check the path given to --tenants.`);
  });
  const files = new Map<string, string>();
  for (const name of names.sort()) {
    const tenant = TENANT_FILE.exec(name)?.[1];
    if (tenant !== undefined) files.set(tenant, join(folder, name));
  }
  if (files.size === 0) throw new ConfigError(`${folder} has no tenant. Add a configuration NAME.json for each.`);
  return files;
}

async function stampOf(file: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  return JSON.stringify([file, found?.ino, found?.size, found?.mtimeMs, found?.ctimeMs]);
}

/** Changes when any file of the configuration does. Unlike a watcher, it follows a link or a file that is replaced. */
export async function stampOfFiles({ config, tenants }: Settings): Promise<string> {
  const ofTenants = tenants === undefined ? undefined : await tenantFiles(tenants).catch(() => undefined);
  const files = [managedConfigFile(), userConfigFile(), config, 'phpclaw.config.json', ...(ofTenants?.values() ?? [])];
  return (await Promise.all(files.filter((file) => file !== undefined).map(stampOf))).join();
}
