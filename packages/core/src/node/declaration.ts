import { posix } from 'node:path';
import { checkKey, DEFAULT_PRIORITY } from '../catalogue/create-entry.js';
import type { DeclaredGuard } from '../catalogue/discovery.js';
import { keyFromClassName } from '../catalogue/entries.js';
import { checkOptions, isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';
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

type Settings = Pick<Declaration, 'key' | 'priority' | 'enabledByDefault' | 'label'>;

/** The items of a package's `phpclaw.guards`, or `undefined` if that is no list. */
export function declarationsOf({ manifest: { phpclaw: field } }: Plugin): unknown[] | undefined {
  const declarations = isRecord(field) && (field.guards ?? (Object.keys(field).length === 0 && []));
  return Array.isArray(declarations) ? declarations : undefined;
}

/** Checks one item of `phpclaw.guards`, and finds its file. */
export function readDeclaration(
  plugin: Plugin,
  declaration: unknown,
): { exportName: string; settings: Settings; file: string; specifier: string } {
  checkDeclaration(declaration);
  const { class: exportName, module = '.', enabled_by_default, ...settings } = declaration;
  const path = posix.join('.', module).replace(/\/$/, '');
  return {
    exportName,
    settings: { enabledByDefault: enabled_by_default, ...settings },
    ...resolveModule(plugin, path === '.' ? path : `./${path}`),
  };
}

/** The key that an item declares. A default export without `key` has none until its class is loaded. */
export function declaredKey(declaration: unknown): string | undefined {
  if (!isRecord(declaration)) return undefined;
  const { key, class: exportName } = declaration;
  if (typeof key === 'string') return key;
  return typeof exportName === 'string' && exportName !== 'default' ? keyFromClassName(exportName) : undefined;
}

/** What one item of `phpclaw.guards` says of its guard. Imports nothing. */
export function describeGuard(plugin: Plugin, declaration: unknown): DeclaredGuard {
  const { exportName, settings, file, specifier } = readDeclaration(plugin, declaration);
  const key = declaredKey(declaration);
  if (key === undefined)
    throw new ConfigError('The key of its default export cannot be known without running it. Declare its "key".');
  checkKey(key, plugin.name);

  const className = exportName === 'default' ? key : exportName;
  const { priority = DEFAULT_PRIORITY, enabledByDefault = false, label = className } = settings;
  const isEsModule = file.endsWith('.mjs') || (file.endsWith('.js') && plugin.manifest.type === 'module');
  const onDefault = isEsModule || exportName === 'default' ? false : undefined;
  return {
    entry: { key, className, priority, enabledByDefault, label, package: plugin.name },
    source: { package: plugin.name, via: plugin.via, specifier, file, exportName, onDefault },
  };
}
