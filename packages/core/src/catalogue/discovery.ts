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

/** A guard as its package's manifest describes it. `onDefault` is unknown for a module that may be CommonJS. */
export type DeclaredGuard = {
  entry: Omit<CatalogueEntry, 'class'>;
  source: Omit<DiscoveredGuard['source'], 'onDefault'> & { onDefault: boolean | undefined };
};

export type Discovery<Found = DiscoveredGuard> = {
  /** Absent when there is no package.json in or above `cwd`. */
  application?: { directory: string; dependencies: string[] };
  guards: Found[];
  skipped: SkippedPackage[];
};
