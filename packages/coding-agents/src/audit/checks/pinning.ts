import { programName } from '../files/kinds.js';

const EXACT_VERSION = /^v?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/;
const COMMIT = /[#@][\da-f]{40}(?:$|[#&])/i;
const LOCAL = /^(?:[./~$]|file:|[a-z]:[\\/])/i;

function isPinnedNpm(spec: string): boolean {
  const version = spec.lastIndexOf('@') > 0 ? spec.slice(spec.lastIndexOf('@') + 1) : '';
  return LOCAL.test(spec) || COMMIT.test(spec) || (!spec.includes('://') && EXACT_VERSION.test(version));
}

function isPinnedPython(spec: string): boolean {
  if (LOCAL.test(spec) || COMMIT.test(spec) || spec.includes('#sha256=')) return true;
  return !spec.includes('://') && /(?:==|@)v?\d[\w.!+-]*$/.test(spec);
}

function isPinnedImage(image: string): boolean {
  return /@sha256:[\da-f]{64}$/.test(image) || EXACT_VERSION.test(image.slice(image.lastIndexOf(':') + 1));
}

type Launcher = {
  /** A program, with the subcommand that fetches and runs. */
  starts: RegExp;
  /** Options whose value is the package, in place of the first operand. */
  naming?: RegExp;
  /** Options whose value is one more package. */
  adding?: RegExp;
  /** Other options that take the next word. */
  valued: RegExp;
  /** Options with which nothing is fetched. */
  offline?: RegExp;
  isPinned: (spec: string) => boolean;
  /** It takes the project's own dependency of that name, which the lock file pins. */
  prefersInstalled?: boolean;
  /** Its operand is a file or a program of the project, unless that is a URL. */
  runsLocalProgram?: boolean;
};

const NPM = {
  naming: /^(?:-p|--package)$/,
  valued: /^(?:-[cw]|--(?:call|registry|cache|prefix|workspace|loglevel|userconfig|node-options))$/,
  offline: /^--(?:no|no-install|offline)$/,
  isPinned: isPinnedNpm,
};
const PYTHON = {
  naming: /^--(?:from|spec)$/,
  adding: /^(?:-w|--with)$/,
  valued:
    /^(?:-[pifc]|--(?:python|(?:default-|extra-)?index(?:-url)?|directory|project|package|group|extra|env-file|with-\w+|constraints?|pip-args|prerelease|find-links|exclude-newer))$/,
  isPinned: isPinnedPython,
};

const LAUNCHERS: Launcher[] = [
  { starts: /^(?:npx|bunx|npm exec|npm x|bun x)$/, ...NPM, prefersInstalled: true },
  { starts: /^(?:pnpx|pnpm dlx|yarn dlx)$/, ...NPM },
  { starts: /^(?:uvx|uv tool run|pipx run)$/, ...PYTHON },
  { starts: /^uv run$/, ...PYTHON, runsLocalProgram: true },
  {
    starts: /^(?:docker|podman|nerdctl)(?: container)? run$/,
    // Most of its many options take a value, so the others are listed.
    valued:
      /^(?!-[itdPq]+$|--(?:rm|init|interactive|tty|detach|privileged|read-only|quiet|publish-all|no-healthcheck)$)(?:--[\w-]+|-[a-z]+)$/,
    offline: /^--pull=never$/,
    isPinned: isPinnedImage,
  },
  {
    starts: /^deno run$/,
    valued: /^(?:-c|--config|--import-map)$/,
    isPinned: (spec) => !/^(?:npm|jsr|https?):/.test(spec) || /@v?\d+\.\d+\.\d/.test(spec),
  },
  {
    starts: /^go run$/,
    valued: /^-(?:C|tags|ldflags)$/,
    isPinned: (spec) => !spec.includes('@') || isPinnedNpm(spec),
  },
];

/** The packages or the image among a launcher's arguments. */
function specsOf({ naming, adding, valued, offline, runsLocalProgram }: Launcher, words: string[]): string[] {
  const [named, added] = [[] as string[], [] as string[]];
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    if (!word.startsWith('-')) {
      const isPackage = named.length === 0 && (!runsLocalProgram || word.includes('://'));
      return [...(isPackage ? [word] : named), ...added];
    }
    if (offline?.test(word)) return [];

    const [option = word, attached] = word.split(/=(.*)/);
    const list = naming?.test(option) ? named : adding?.test(option) ? added : undefined;
    if (list) list.push(attached ?? words[++at] ?? '');
    else if (valued.test(word)) at++;
  }
  return [...named, ...added];
}

const LONGEST_START = 3;
const MOST_ARGUMENTS = 200;

/** What a command line fetches without an exact version. The launcher may stand behind `cmd /c`, `env` or a proxy. */
export function findUnpinned(words: string[], isInstalled: (name: string) => boolean): string[] {
  return words.flatMap((word, at) => {
    for (let length = 1; length <= LONGEST_START; length++) {
      const start = [programName(word), ...words.slice(at + 1, at + length)].join(' ');
      const launcher = LAUNCHERS.find(({ starts }) => starts.test(start));
      if (!launcher) continue;
      return specsOf(launcher, words.slice(at + length, at + MOST_ARGUMENTS)).filter(
        (spec) => !launcher.isPinned(spec) && !(launcher.prefersInstalled && isInstalled(spec)),
      );
    }
    return [];
  });
}
