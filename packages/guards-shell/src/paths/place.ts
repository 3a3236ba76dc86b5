import { UNKNOWN } from '../trace/value.js';
import { pathSet } from './path-set.js';

/** Where a command runs. Paths are absolute and use `/`; a Windows drive is the first folder, as in `/c`. */
export type Place = {
  readonly cwd: string;
  readonly home: string;
  /** Absent where nothing is the agent's own: on another machine, or when it was started in a home or root folder. */
  readonly project?: string;
  /** A container that is made for this one command, so that its files do not matter. */
  readonly isThrowaway?: boolean;
};

/** `scratch` is temporary files and caches. */
export type Zone = 'project' | 'scratch' | 'outside' | 'unknown';

const SOME_HOME = '/home/\uE001';
const SOME_PROJECT = `${SOME_HOME}/\uE002/\uE003`;
const HOME = /^(?:(?:\/mnt)?\/[a-z](?=\/users))?\/(?:(?:home|users)\/[^./][^/]*|root|var\/root)(?=\/|$)/i;
const SHARED_FOLDER = /^\/(?:[a-z]|(?:[a-z]\/)?users|home|etc|usr|var|opt|bin)?$/i;

export const REMOTE: Place = { cwd: SOME_HOME, home: SOME_HOME };
export const CONTAINER: Place = { cwd: '/app', home: '/root', project: '/app' };

const isScratch = pathSet(`
  /tmp/* /var/tmp/* /private/tmp/* /private/var/tmp/* /var/folders/*/* /private/var/folders/*/* /dev/shm/* /run/user/*/*
  appdata/local/temp/* /*/windows/temp/* /*/temp/* ~/tmp/* .cache library/caches /var/cache/* /var/lib/apt/lists
  node_modules __pycache__ .pytest_cache .mypy_cache *.pyc *.o .ds_store thumbs.db *.tmp *.swp *.pid *.sock deriveddata
  .npm/_* .gradle/caches .m2/repository .cargo/registry .pnpm-store go/pkg/mod
`);

/** Resolves `.` and `..` without asking the file system. */
export function resolvePath(path: string, { cwd, home }: Pick<Place, 'cwd' | 'home'>): string {
  const slashed = path
    .replaceAll('\\', '/')
    .replace(/^file:\/\//i, '')
    .replace(/^\/?([a-z]):(?:\/|$)/i, (_, drive: string) => `/${drive.toLowerCase()}/`)
    .replace(/^~([\w.-]*)(?=\/|$)/, (_, user: string) => (user ? `/home/${user}` : home))
    .replace(/^\/proc\/[^/]+\/root(?=\/)/, '');
  const isAbsolute = slashed.startsWith('/') || slashed.startsWith(UNKNOWN);
  const segments: string[] = [];
  for (const segment of (isAbsolute ? slashed : `${cwd}/${slashed}`).split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return `/${segments.join('/')}`;
}

export function placeOf(options: { cwd?: string | undefined; project?: string | undefined }): Place {
  const nowhere = { cwd: SOME_PROJECT, home: SOME_HOME };
  const project = resolvePath(options.project || options.cwd || '.', nowhere);
  const home = HOME.exec(project)?.[0] ?? SOME_HOME;
  const cwd = options.project && options.cwd ? resolvePath(options.cwd, { cwd: project, home }) : project;
  return project === home || SHARED_FOLDER.test(project) ? { cwd, home } : { cwd, home, project };
}

export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);

/** The folder that a path such as `src/*` empties, or else the path itself. */
export function withoutWildcard(path: string): string {
  const segments = path.split('/');
  while (/^(?:\*{1,2}|\.\*|\*\.\*|\.\[[!^]\.\]\*)$/.test(segments.at(-1) ?? '')) segments.pop();
  return segments.join('/') || '/';
}

/** Writes anyone's home folder as `~`. */
export const withTilde = (path: string): string => path.replace(HOME, '~');

export function zoneOf(path: string, { project }: Place): Zone {
  if (project !== undefined && isWithin(path, project)) return 'project';
  if (path.startsWith(`/${UNKNOWN}`)) return 'unknown';
  const whole = withoutWildcard(path);
  if (project !== undefined && isWithin(project, whole)) return 'outside';
  return isScratch(withTilde(path)) ? 'scratch' : 'outside';
}
