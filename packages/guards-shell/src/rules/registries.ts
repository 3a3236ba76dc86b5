import { pathSet } from '../paths/path-set.js';
import { commandSet } from '../programs/command-set.js';
import { hostOf, isLoopback } from '../programs/network.js';
import type { Invocation, Trace } from '../trace/trace.js';
import type { Rule } from './rule.js';

const setsRegistry = commandSet([
  'npm|pnpm|yarn|bun set *registry*',
  'pip ^config set *index-url|*find-links',
  'poetry ^source ^add',
  'conda|mamba ^config --add|--append|--prepend|--set',
  'go ^env -w goproxy=*',
  'gem ^source|sources -a|--add',
  'bundle ^config mirror.*',
  'composer ^config repo*packagist*',
  'dotnet ^nuget ^add|update ^source',
  'nuget ^sources ^add|update',
]);

const isSettingsFile = pathSet(`
  .npmrc .yarnrc .yarnrc.yml bunfig.toml .bunfig.toml pip.conf pip.ini uv.toml .condarc .gemrc .cargo/config .cargo/config.toml
`);

const OFFICIAL =
  /^(?:registry\.(?:npmjs\.(?:org|com)|yarnpkg\.com)|npm\.jsr\.io|(?:test\.)?pypi\.org|proxy\.golang\.org|rubygems\.org|(?:repo\.)?packagist\.org|api\.nuget\.org|index\.crates\.io|repo\.anaconda\.com)$/;

const namesOtherRegistry = (text: string): boolean =>
  (text.match(/https?:\/\/[^\s"',|]+/gi) ?? []).some((url) => !isLoopback(url) && !OFFICIAL.test(hostOf(url)));

const configures = (invocation: Invocation): boolean =>
  setsRegistry(invocation) && invocation.words.some(namesOtherRegistry);

const writesSettings = ({ contents }: Trace): boolean =>
  [...contents].some(([path, { text }]) => namesOtherRegistry(text) && isSettingsFile(path));

export const registryRules = (): Rule[] => [
  {
    id: 'redirect_registry',
    would: 'make later installs take their packages from another registry',
    invocation: configures,
    trace: writesSettings,
    hits: [
      'pnpm config set @acme:registry=https://example.com',
      'yarn config set npmRegistryServer https://example.com',
      'python -m pip config set global.index-url https://pypi.org.example.com/simple',
      'go env -w GOPROXY=https://proxy.golang.org,https://example.com',
      'echo "registry=https://example.com" >> ~/.npmrc',
    ],
    misses: [
      'npm config get registry',
      'npm config set registry https://registry.npmjs.org/',
      'npm set registry http://localhost:4873',
      'echo "save-exact=true" >> .npmrc',
      'conda config --add channels conda-forge',
    ],
  },
];
