import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import type { AuditError } from '../report.js';
import { isAgentFolder } from './kinds.js';
import { readText } from './read-text.js';
import { describeFailure, Unreadable } from './unreadable.js';

const SKIPPED = new Set(['node_modules', '.git']);
/** Links that lead to one another multiply the paths to a file. */
const MOST_LINKED_ENTRIES = 100_000;
const LEAVES = 'It is a link that leads out of the audited folder, and was not followed. Audit its target by itself.';

/** `links` are those that were followed on the way to the folder. */
type Folder = { path: string; realPath: string; links: string[] };

/** The files under a folder, by their paths from it. Nothing outside it is opened. */
export class Repository {
  readonly root: string;
  readonly errors: AuditError[] = [];
  readonly #paths = new Set<string>();
  readonly #byLowerCase = new Map<string, string>();
  readonly #excluded: Set<string>;
  #linkedEntries = 0;

  constructor(directory: string, exclude: readonly string[]) {
    if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`"${directory}" is not a folder. Give the folder of a repository.`);
    this.root = realpathSync(directory);
    this.#excluded = new Set(exclude.map((path) => posix.join(path.replaceAll(sep, '/'), '.')));

    const folders: Folder[] = [{ path: '.', realPath: this.root, links: [] }];
    for (const folder of folders) {
      for (const entry of this.#list(folder)) {
        const subfolder = this.#add(folder, entry);
        if (subfolder) folders.push(subfolder);
      }
    }
  }

  get paths(): string[] {
    return [...this.#paths].sort();
  }

  /** The file that a path names, also where the file system ignores letter case. */
  find(path: string): string | undefined {
    const plain = posix.normalize(path);
    return this.#paths.has(plain) ? plain : this.#byLowerCase.get(plain.toLowerCase());
  }

  /** Where the file really is, from the root. */
  target(path: string): string {
    const target = this.#within(realpathSync(join(this.root, path)));
    if (target === undefined) throw new Unreadable(LEAVES);
    return target;
  }

  read(path: string): string {
    return readText(join(this.root, this.target(path)));
  }

  #within(realPath: string): string | undefined {
    const path = relative(this.root, realPath).replaceAll(sep, '/');
    return path === '..' || path.startsWith('../') || isAbsolute(path) ? undefined : path;
  }

  #list({ path, realPath }: Folder): Dirent[] {
    try {
      return readdirSync(realPath, { withFileTypes: true });
    } catch (error) {
      this.errors.push({ file: path, message: describeFailure(error) });
      return [];
    }
  }

  /** Notes a file, or gives the folder to go into. */
  #add(parent: Folder, entry: Dirent): Folder | undefined {
    const path = posix.join(parent.path, entry.name);
    const location = join(parent.realPath, entry.name);
    if (SKIPPED.has(entry.name) || this.#excluded.has(path)) return undefined;
    if (parent.links.length > 0 && ++this.#linkedEntries > MOST_LINKED_ENTRIES)
      throw new Error(`Links lead to more than ${MOST_LINKED_ENTRIES} files. Remove those that form a loop.`);

    if (entry.isDirectory()) return { path, realPath: location, links: parent.links };
    const linked = entry.isSymbolicLink() ? linkedFolder(location) : undefined;
    if (linked === undefined) {
      this.#paths.add(path);
      this.#byLowerCase.set(path.toLowerCase(), path);
      return undefined;
    }

    // Other links give a folder no name under which an agent would read it.
    if (!isAgentFolder(path) || parent.links.includes(location)) return undefined;
    if (this.#within(linked) !== undefined) return { path, realPath: linked, links: [...parent.links, location] };
    this.errors.push({ file: path, message: LEAVES });
    return undefined;
  }
}

function linkedFolder(link: string): string | undefined {
  try {
    return statSync(link).isDirectory() ? realpathSync(link) : undefined;
  } catch {
    // A broken link counts as a file, and is reported if the audit has to read it.
    return undefined;
  }
}
