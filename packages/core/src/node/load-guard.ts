import { pathToFileURL } from 'node:url';
import { createEntry } from '../catalogue/create-entry.js';
import { ConfigError } from '../support/config-error.js';
import type { GuardClass } from '../contract/contract.js';
import type { DiscoveredGuard } from '../catalogue/discovery.js';
import { readDeclaration } from './declaration.js';
import type { Plugin } from './find-plugins.js';

async function importFile(file: string): Promise<Record<string, unknown>> {
  try {
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ pathToFileURL(file).href)) as Record<
      string,
      unknown
    >;
  } catch (cause) {
    const [firstLine] = String(cause).split('\n');
    throw new ConfigError(`It failed to load: ${firstLine}`, { cause });
  }
}

/** Imports the class that one item of `phpclaw.guards` names. */
export async function loadGuard(plugin: Plugin, declaration: unknown): Promise<DiscoveredGuard> {
  const { exportName, settings, file, specifier } = readDeclaration(plugin, declaration);
  const namespace = await importFile(file);

  // Node cannot see every name that a CommonJS module exports.
  const onDefault = !Object.hasOwn(namespace, exportName);
  const holder = (onDefault ? Object(namespace.default) : namespace) as Record<string, unknown>;
  if (!Object.hasOwn(holder, exportName)) {
    throw new ConfigError(`${specifier} has no export "${exportName}". Export the class, or correct "class".`);
  }
  const exported = holder[exportName];
  if (typeof exported !== 'function') throw new ConfigError(`The export "${exportName}" must be a class.`);

  const entry = createEntry({
    ...settings,
    class: exported as GuardClass,
    className: exportName === 'default' ? exported.name : exportName,
    package: plugin.name,
  });
  return { entry, source: { package: plugin.name, via: plugin.via, specifier, file, exportName, onDefault } };
}
