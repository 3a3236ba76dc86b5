import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import regexp from 'eslint-plugin-regexp';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const layers = ['layer:0', 'layer:1', 'layer:2', 'layer:3', 'layer:4', 'layer:5', 'layer:tools'];

// Lowest first. A file imports only from its own folder and those before it.
const core = 'packages/core/src';
const coreLayers = [
  'support',
  'findings',
  'text',
  'contract',
  'hooks',
  'catalogue',
  'engine',
  'formats',
  'calls',
  'exchange',
  'chain',
  'adapter',
  'agent',
  'node',
];

export default defineConfig(
  { ignores: ['**/dist', '.nx', '**/.venv*', '**/.snippets-*'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.mjs'],
    languageOptions: {
      globals: Object.fromEntries(Object.getOwnPropertyNames(globalThis).map((name) => [name, 'readonly'])),
    },
  },
  {
    files: ['packages/*/src/**/*.ts', 'tools/**/*.ts'],
    ignores: ['tools/test/**'],
    extends: [tseslint.configs.recommendedTypeChecked],
    // One program for the workspace: one for each package would check core's types in every one of them.
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    plugins: { '@nx': nx, regexp },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'regexp/no-super-linear-backtracking': 'error',
      'regexp/no-super-linear-move': 'error',
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // Core reaches its own Node-only entry by name, so that the export condition applies. Training
          // shares the detector's own feature code, which is no public export.
          allow: ['@phpclaw/core/node', '@phpclaw/guards-prompt-attack/src/**', '@phpclaw/guards-neural/src/**'],
          depConstraints: layers.map((sourceTag, index) => ({
            sourceTag,
            onlyDependOnLibsWithTags: layers.slice(0, index),
          })),
        },
      ],
    },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  {
    files: [`${core}/**/*.ts`],
    rules: {
      'import-x/no-restricted-paths': [
        'error',
        {
          basePath: import.meta.dirname,
          zones: coreLayers.map((layer, index) => ({
            target: `${core}/${layer}`,
            from: core,
            except: coreLayers.slice(0, index + 1),
            message: `Core's ${layer} layer may import only from: ${coreLayers.slice(0, index + 1).join(', ')}.`,
          })),
        },
      ],
      // The rule above does not see a type written as import('…').Name.
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  {
    files: [`${core}/**/*.ts`],
    ignores: [`${core}/{index,node}.ts`, ...coreLayers.map((layer) => `${core}/${layer}/**`)],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Program', message: `Put this file in one of core's layers: ${coreLayers.join(', ')}.` },
      ],
    },
  },
);
