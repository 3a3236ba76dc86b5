import type { Invocation, Trace } from '../trace/trace.js';
import { isKnown, UNKNOWN } from '../trace/value.js';
import { byName, names } from './names.js';
import { CURL_VALUED } from './network.js';
import { Options } from './options.js';

/** No argument makes these write, send or run anything. */
const alwaysReads = names(`
  ls dir cat tac head tail wc cut tr nl paste join comm column fold fmt rev expand unexpand od hexdump strings stat du df pwd
  cd pushd popd echo true false : sleep seq expr basename dirname realpath readlink which whereis type whoami id groups uname
  arch nproc uptime free ps pgrep printenv grep egrep fgrep diff cmp jq md5sum sha1sum sha256sum sha512sum shasum cksum zcat
  locale tty exit get-childitem get-content get-item get-location get-process get-command get-date select-string test-path
  resolve-path select-object sort-object measure-object where-object format-table format-list out-string write-output
  write-host join-path split-path
`);

/** These only start what is judged in its own right. */
const passesOn = names('nice timeout command builtin');

const without =
  (pattern: RegExp) =>
  ({ words }: Invocation): boolean =>
    !words.some((word) => pattern.test(word));

const withOnly =
  (options: string, maxOperands = Infinity, valued = '') =>
  ({ args }: Invocation): boolean => {
    const given = new Options(args, valued);
    return (
      given.operands.length <= maxOperands &&
      given.names.every((name) => ` ${options} ${valued} `.includes(` ${name} `))
    );
  };

const gitReads = names(`
  status diff log show blame shortlog describe rev-parse rev-list ls-files ls-tree cat-file grep merge-base name-rev show-ref
  for-each-ref diff-tree diff-index count-objects check-ignore whatchanged cherry version --version
`);

function git(invocation: Invocation): boolean {
  const [subcommand, ...rest] = invocation.words;
  const inner = { ...invocation, args: invocation.args.slice(1) };
  if (!without(/^(?:--ou|--ext|--op|--textc|--filters|-[a-zA-Z]*O)/)(invocation)) return false;
  if (subcommand === 'branch' || subcommand === 'tag') {
    const lists = rest.includes('--list') || rest.includes('-l');
    const options = '-a -r -v -l -n --all --remotes --list --verbose --show-current --sort --format --no-color';
    return withOnly(options, lists ? Infinity : 0, '--contains --merged --no-merged --points-at')(inner);
  }
  if (subcommand === 'remote') return rest[0] === 'get-url' || withOnly('-v --verbose', 0)(inner);
  if (subcommand === 'config')
    return withOnly('--get --get-all --list -l --global --local --show-origin', 1)(inner) && rest[0] !== 'edit';
  if (subcommand === 'reflog') return rest.length === 0 || /^(?:show$|-)/.test(rest[0]!);
  if (/^(?:stash|worktree)$/.test(subcommand ?? '')) return /^(?:list|show)$/.test(rest[0] ?? '');
  return gitReads(subcommand);
}

// A bracket may hide a slash, and so a command, from this reading. Only plain ones are taken.
const SED_BRACKET = /\[\^?[\w .-]+\]/g;
const SED_ADDRESS = /^(?:\d+|\$|\/[^/\\[]*\/)?(?:,(?:\+?\d+|\$|\/[^/\\[]*\/))?!?/;
const SED_READING = /^(?:[pdq=]|s\/(?:[^/\\[]|\\.)*\/(?:[^/\\]|\\.)*\/[gipI\d]*|)$/;

function sed(invocation: Invocation): boolean {
  const options = new Options(invocation.args, '-e');
  const scripts = options.has('-e') ? options.texts('-e') : options.paths.slice(0, 1);
  const commands = scripts.flatMap((script) => script.replace(SED_BRACKET, '.').split(/[;\n]/));
  return (
    withOnly('-n -E -r -z --quiet', Infinity, '-e')(invocation) &&
    scripts.every(isKnown) &&
    commands.every((command) => SED_READING.test(command.trim().replace(SED_ADDRESS, '')))
  );
}

function awk(invocation: Invocation): boolean {
  const [source = ''] = new Options(invocation.args, '-F -v').paths;
  // After `print`, a `>` may redirect; before it, it compares.
  const printing = source.slice(Math.max(0, source.indexOf('print')));
  const isPlain = !/system|getline|[@|]/.test(source.replaceAll('||', '')) && !printing.includes('>');
  return isPlain && isKnown(source) && withOnly('', Infinity, '-F -v')(invocation);
}

const readerOf = byName<(invocation: Invocation) => boolean>({
  git,
  sed,
  awk,
  find: without(/^-(?:delete|exec|execdir|ok|okdir|fprint|fprint0|fprintf|fls)$/),
  'fd fdfind': without(/^(?:-[a-zA-Z]*[xX]|--exec)/),
  rg: without(/^--(?:pre|hostname-bin)/),
  sort: without(/^(?:-[a-zA-Z]*o|--o|--co)/),
  tree: without(/^-[a-zA-Z]*[oR]/),
  file: without(/^(?:-[a-zA-Z]*C|--co)/),
  base64: without(/^(?:-[a-zA-Z]*o|--o)/),
  // A subscript in a variable's name is evaluated.
  'printf test [ read': without(/^-v|\[[^[\]$`]*[$`]/),
  uniq: withOnly('-c -d -u -i', 1),
  hostname: withOnly('-f -s -I', 0),
  date: ({ words }) => words.every((word) => /^(?:\+|-u$|-I|-R$|--iso|--utc)/.test(word)),
  env: ({ words }) => words.length === 0,
  set: ({ words }) => words.every((word) => /^(?:[-+][euxo]+|pipefail)$/.test(word)),
  xargs: withOnlyLeadingOptions,
  'sh bash zsh dash': ({ words }) => /^-[le]{0,2}c$/.test(words[0] ?? ''),
  'node python npm pnpm yarn go cargo rustc java ruby tsc docker': ({ words }) => words.join(' ') === '--version',
});

function withOnlyLeadingOptions({ args }: Invocation): boolean {
  return new Options(args, '-I -n -P -d', true).names.every((name) => /^-[0rInPd]$/.test(name));
}

function fetches(invocation: Invocation): boolean {
  if (invocation.program !== 'curl' || invocation.args.some(({ text }) => !isKnown(text))) return false;
  const options = new Options(invocation.args, CURL_VALUED);
  const plain = /^(?:-[sSLfIikvm]|--(?:silent|show-error|location|fail|head|include|compressed|max-time|retry))$/;
  return (
    options.names.every((name) => plain.test(name)) && options.paths.every((url) => !/^(?!https?:)\w+:\/\//i.test(url))
  );
}

/** The effect of the program itself. Its redirections, and what it starts, are counted apart. */
export function effectOf(invocation: Invocation): Trace['effect'] {
  const { program, words } = invocation;
  if (alwaysReads(program) || passesOn(program)) return 'read';
  // A word that is not known may turn out to be any option.
  const mayBeAnOption = (word: string): boolean => word.startsWith(UNKNOWN) || (word.startsWith('-') && !isKnown(word));
  if (!words.some(mayBeAnOption) && readerOf(program)?.(invocation)) return 'read';
  return fetches(invocation) ? 'fetch' : 'write';
}

/** Whether setting this variable can change what a later program does. Programs read theirs by upper-case names. */
export function steersPrograms(name: string): boolean {
  if (/^(?:LC_\w+|LANG|TZ|NO_COLOR|FORCE_COLOR|COLUMNS|TERM|CI|DIR|FILE|FILES|ROOT|SRC|[A-Z])$/.test(name))
    return false;
  return name === name.toUpperCase() || /^(?:path|cdpath|\w+_proxy)$/.test(name);
}
