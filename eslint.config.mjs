import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import regexp from 'eslint-plugin-regexp';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const layers = ['layer:0', 'layer:1', 'layer:2', 'layer:3', 'layer:tools'];

export default defineConfig(
  { ignores: ['**/dist', '.nx'] },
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
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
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
          allow: ['@phpclaw/core/node', '@phpclaw/guards-prompt-attack/src/**'],
          depConstraints: layers.map((sourceTag, index) => ({
            sourceTag,
            onlyDependOnLibsWithTags: layers.slice(0, index),
          })),
        },
      ],
    },
  },
);
