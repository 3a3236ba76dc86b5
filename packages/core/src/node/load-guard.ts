import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createEntry } from '../catalogue/create-entry.js';
import { checkOptions, isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
import type { GuardClass } from '../contract/contract.js';
import type { DiscoveredGuard } from '../catalogue/discovery.js';
import type { Plugin } from './find-plugins.js';
import { resolveModule } from './resolve-module.js';

type Declaration = {
  class: string;
  module?: string;
  key?: string;
  priority?: number;
  enabledByDefault?: boolean;
  enabled_by_default?: boolean;
  label?: string;
};

const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

function checkDeclaration(declaration: unknown): asserts declaration is Declaration {
  if (!isRecord(declaration) || typeof declaration.class !== 'string' || !IDENTIFIER.test(declaration.class)) {
    throw new ConfigError('Each entry needs "class", the name of an export, as in { "class": "MyGuard" }.');
  }
  checkOptions(declaration.class, declaration as Declaration, {
    class: 'a string',
    module: 'a string',
    key: 'a string',
    priority: 'a number',
    enabledByDefault: 'true or false',
    enabled_by_default: 'true or false',
    label: 'a string',
  });
}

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
  checkDeclaration(declaration);
  const { class: exportName, module = '.', enabled_by_default, ...settings } = declaration;
  const path = posix.join('.', module).replace(/\/$/, '');
  const { file, specifier } = resolveModule(plugin, path === '.' ? path : `./${path}`);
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
    enabledByDefault: enabled_by_default,
    ...settings,
    class: exported as GuardClass,
    className: exportName === 'default' ? exported.name : exportName,
    package: plugin.name,
  });
  return { entry, source: { package: plugin.name, via: plugin.via, specifier, file, exportName, onDefault } };
}
