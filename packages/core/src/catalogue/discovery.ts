import type { CatalogueEntry } from './entries.js';

export type DiscoveryOptions = { cwd?: string };

export type SkippedPackage = { package: string; reason: string };

export type DiscoveredGuard = {
  entry: CatalogueEntry;
  source: {
    package: string;
    /** The application's own dependency that led here: `package` itself, or one that depends on it. */
    via: string;
    specifier: string;
    file: string;
    exportName: string;
    /** The class is a property of the default export, as in some CommonJS modules. */
    onDefault: boolean;
  };
};

export type Discovery = {
  /** Absent when there is no package.json in or above `cwd`. */
  application?: { directory: string; dependencies: string[] };
  guards: DiscoveredGuard[];
  skipped: SkippedPackage[];
};
