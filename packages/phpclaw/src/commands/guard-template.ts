export type Names = { packageName: string; className: string; key: string };

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** The files of a new guard package, by path. The names have been checked to be plain words. */
export function guardTemplate({ packageName, className, key }: Names, version: string): Record<string, string> {
  const range = `^${version}`;
  return {
    'package.json': json({
      name: packageName,
      version: '0.1.0',
      description: 'A guard for phpClaw',
      keywords: ['phpclaw-guard'],
      type: 'module',
      files: ['dist'],
      exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' } },
      scripts: { build: 'tsc', test: 'tsc && node --test', prepack: 'tsc', prepublishOnly: 'npm test' },
      phpclaw: { guards: [{ class: className, key, priority: 45 }] },
      peerDependencies: { '@phpclaw/core': `>=${version}` },
      devDependencies: { '@phpclaw/core': range, '@phpclaw/testing': range, typescript: '^6.0.3' },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'ES2022',
        module: 'NodeNext',
        strict: true,
        declaration: true,
        skipLibCheck: true,
        rootDir: 'src',
        outDir: 'dist',
      },
      include: ['src'],
    }),
    '.gitignore': 'node_modules\ndist\n',
    'src/index.ts': String.raw`import { checkOptions, MatchingGuard, type Match } from '@phpclaw/core';

export type ${className}Options = { words?: readonly string[] };

/** Blocks listed words. Replace this with your own rule. */
export class ${className} extends MatchingGuard {
  readonly #words: ReadonlySet<string>;

  constructor(options: ${className}Options = {}) {
    super();
    checkOptions('${className}', options, { words: 'a list of non-empty strings' });
    this.#words = new Set((options.words ?? ['badword']).map((word) => word.toLowerCase()));
  }

  find(text: string): Match[] {
    return [...text.matchAll(/\p{L}{1,64}/gu)]
      .filter(([word]) => this.#words.has(word.toLowerCase()))
      .map(({ 0: word, index }) => ({ rule: 'listed_word', start: index, end: index + word.length }));
  }

  protected reason(): string {
    return 'Message blocked: it contains a listed word.';
  }
}
`,
    'test/guard.test.js': `import { checkGuard, checkPackage } from '@phpclaw/testing';
import { test } from 'node:test';
import { ${className} } from '../dist/index.js';

test('keeps the contract', () => checkGuard(() => new ${className}(), { blocks: ['What a BADWORD!'], allows: ['Hello'] }));

test('is discovered', () => checkPackage('.'));
`,
    'README.md': `# ${packageName}

A guard for phpClaw. Install it, call \`await GuardCatalogue.boot()\`, then \`createGuards({ guards: { ${key}: true } })\`.
`,
  };
}
