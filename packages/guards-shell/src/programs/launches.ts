import { CONTAINER, REMOTE, resolvePath, type Place } from '../paths/place.js';
import { LimitError, type Dialect, type Invocation } from '../trace/trace.js';
import { joinValues, literal, NOTHING, splitValue, UNKNOWN, unknown, type Value } from '../trace/value.js';
import { readFind } from './find.js';
import { byName } from './names.js';
import { SSH_VALUED } from './network.js';
import { Options } from './options.js';

/** `code` is Python, JavaScript, Perl, Ruby and their like. */
export type Language = Dialect | 'code';

/** Something that a program starts: another program, a script's text, or a script's file. */
export type Launch = { place?: Place; input?: Value } & (
  | { argv: readonly Value[] }
  | { language: Language; source: Value; parameters?: readonly Value[] }
  | { language: Language; file: Value }
);

type Reader = (invocation: Invocation) => Launch[];

export const DOCKER_VALUED =
  '-e -v -p -u -w -h -l -m -c -a --env --env-file --volume --mount --publish --user --workdir --name --network --net ' +
  '--entrypoint --platform --label --memory --cpus --restart --add-host --cap-add --cap-drop --device --gpus --hostname ' +
  '--security-opt --pid --ipc --userns --tmpfs --ulimit --shm-size --pull --volumes-from --link --log-driver --index';

const script = (words: readonly Value[], place?: Place): Launch[] =>
  words.length > 0 ? [{ language: 'posix', source: joinValues(words, ' '), ...(place && { place }) }] : [];

const program = (argv: readonly Value[], place?: Place): Launch[] =>
  argv.length > 0 ? [{ argv, ...(place && { place }) }] : [];

/** For a program that runs the rest of its arguments, after `skip` operands of its own. */
const prefix =
  (valued = '', skip = 0): Reader =>
  ({ args }) => {
    const rest = new Options(args, valued, true).operands.slice(skip);
    return program(rest[0]?.text === '--' ? rest.slice(1) : rest);
  };

/** For `uv run`, `pnpm exec` and their like. */
const subcommand =
  (pattern: RegExp, valued = ''): Reader =>
  (invocation) => {
    const [first, ...args] = new Options(invocation.args, valued, true).operands;
    return pattern.test(first?.text ?? '') ? prefix(valued)({ ...invocation, args }) : [];
  };

const afterDashes =
  (place?: Place): Reader =>
  ({ args, words }) =>
    words.includes('--') ? program(args.slice(words.indexOf('--') + 1), place) : [];

function withEnvironment({ program: name, args, place, input }: Invocation): Launch[] {
  const options = new Options(args, '-u -g -p -C -D -S -U -h --user --group --unset --chdir --split-string', true);
  const start = options.operands.findIndex(({ text }) => !/^(?:\w+=|-$)/.test(text));
  const argv = start < 0 ? [] : options.operands.slice(start);
  const [folder] = options.texts(name === 'env' ? '-C --chdir' : '-D --chdir');
  const moved = folder ? { ...place, cwd: resolvePath(folder, place) } : place;
  if (name === 'env' && options.has('-S --split-string'))
    return script([...options.values('-S --split-string'), ...argv]);
  if (name !== 'env' && argv.length === 0 && options.has('-s -i')) return [{ language: 'posix', source: input }];
  return program(argv, moved);
}

// `sudo -S` takes no value, unlike `env -S`.
const sudo: Reader = (invocation) =>
  withEnvironment({ ...invocation, args: invocation.args.filter(({ text }, at) => at > 2 || text !== '-S') });

const STANDARD_INPUT = /^(?:-|\/dev\/stdin|\/dev\/fd\/0)$/;

function fileOrInput(language: Language, file: Value | undefined, input: Value): Launch[] {
  return file && !STANDARD_INPUT.test(file.text) ? [{ language, file }] : [{ language, source: input, input: NOTHING }];
}

function shell({ args, input }: Invocation): Launch[] {
  const options = new Options(
    args.filter(({ text }) => !/^\+\w$/.test(text)),
    '-o -O --rcfile --init-file',
    true,
  );
  const [first, ...parameters] = options.operands;
  if (options.has('-n --version')) return [];
  if (options.has('-c --command')) return first ? [{ language: 'posix', source: first, parameters }] : [];
  return fileOrInput('posix', options.has('-s') ? undefined : first, input);
}

const commandOption: Reader = ({ args }) =>
  new Options(args, '-c --command --run').values('-c --command --run').flatMap((source) => script([source]));

const interpreter =
  (codeOptions: string, valued = ''): Reader =>
  ({ args, input }) => {
    const options = new Options(args, `${codeOptions} ${valued}`, true);
    if (options.has(codeOptions)) return [{ language: 'code', source: joinValues(options.values(codeOptions), '\n') }];
    if (options.has('--version -V -v')) return [];
    return fileOrInput('code', options.operands[0], input);
  };

/** A framework's console, which runs code with the application's models loaded. */
function frameworkConsole({ args, input }: Invocation): Launch[] {
  const options = new Options(args, '-c --command --execute -e --environment');
  const at = options.paths.findIndex((word) => /^(?:shell|shell_plus|runner|r|console|c|tinker)$/.test(word));
  if (at < 0 || at > 1) return [];
  const [source = input] = [...options.values('-c --command --execute'), ...options.operands.slice(at + 1)];
  return [{ language: 'code', source, input: NOTHING }];
}

const php: Reader = (invocation) =>
  (/(?:^|\/)artisan$/.test(invocation.words[0] ?? '') ? frameworkConsole : interpreter('-r', '-d'))(invocation);

const python: Reader = (invocation) => {
  const { args, words } = invocation;
  if (/(?:^|\/)manage\.py$/.test(words[0] ?? '')) return frameworkConsole(invocation);
  const at = words.findIndex((word) => word.startsWith('-m'));
  const isModule = at >= 0 && words.slice(0, at).every((word) => /^-[^c]/.test(word));
  if (!isModule) return interpreter('-c', '-W -X')(invocation);
  const attached = words[at]!.slice(2);
  return program([...(attached ? [literal(attached)] : []), ...args.slice(at + 1)]);
};

const java: Reader = ({ args, words }) =>
  words.includes('-jar') ? program(args.slice(words.indexOf('-jar') + 1)) : [];

function powershell({ args, words, input }: Invocation): Launch[] {
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!.toLowerCase().replace(/^\/(?=\w+$)/, '-');
    const abbreviates = (name: string): boolean => word.length > 1 && name.startsWith(word);
    if (word === '-ec' || abbreviates('-encodedcommand'))
      return [{ language: 'powershell', source: unknown(['decoded']) }];
    if (abbreviates('-file')) return fileOrInput('powershell', args[at + 1], input);
    if (/^-(?:ex|ep|w)/.test(word)) at++;
    else if (word === '-') break;
    else if (!word.startsWith('-')) return [{ language: 'powershell', source: joinValues(args.slice(at), ' ') }];
  }
  return fileOrInput('powershell', undefined, input);
}

const MAX_SUBSTITUTED = 500_000;

/** Refuses, before it is built, a list of commands that would be too large. */
function checkSize(argv: readonly Value[], token: string, items: readonly Value[]): void {
  const { text } = joinValues(argv, ' ');
  const slots = text.split(token).length - 1;
  if (items.length * text.length + slots * joinValues(items).text.length > MAX_SUBSTITUTED) throw new LimitError();
}

/** One launch for each item. */
function substituted(argv: readonly Value[], token: string, items: readonly Value[]): Launch[] {
  checkSize(argv, token, items);
  return items.map((item) => ({
    input: NOTHING,
    argv: argv.map((arg) =>
      arg.text.includes(token)
        ? { text: arg.text.split(token).join(item.text), origins: [...new Set([...arg.origins, ...item.origins])] }
        : arg,
    ),
  }));
}

function xargs({ args, words, input }: Invocation): Launch[] {
  const listAt = words.includes(':::') ? words.indexOf(':::') : words.length;
  const options = new Options(
    args.slice(0, listAt),
    '-I -J -n -P -L -s -d -E -a -j --max-args --max-procs --jobs',
    true,
  );
  const listed = listAt < words.length ? args.slice(listAt + 1) : splitValue(input);
  const items = listed.length > 0 ? listed : [unknown()];
  const argv = options.operands;
  const token = options.texts('-I -J --replace')[0] || '{}';
  if (argv.length === 0) return [];
  if (argv.some(({ text }) => text.includes(token))) return substituted(argv, token, items);
  return [{ argv: [...argv, ...items], input: NOTHING }];
}

function find({ args }: Invocation): Launch[] {
  const { commands, found } = readFind(args);
  checkSize(args, '{}', commands.length > 0 ? found : []);
  return commands.flatMap((argv) => substituted(argv, '{}', found));
}

function fd({ args, words }: Invocation): Launch[] {
  const at = words.findIndex((word) => /^(?:-x|-X|--exec|--exec-batch)$/.test(word));
  if (at < 0) return [];
  const [, folder = '.'] = new Options(args.slice(0, at), '-e -t -d -E').paths;
  return program([...args.slice(at + 1).filter(({ text }) => text !== '{}'), literal(`${folder}/${UNKNOWN}`)]);
}

function ssh({ args, input }: Invocation): Launch[] {
  const options = new Options(args, SSH_VALUED, true);
  const command = new Options(options.operands.slice(1), SSH_VALUED, true).operands;
  const local = options.texts('-o').flatMap((option) => /^(?:proxy|local)command[= ](.*)/is.exec(option)?.[1] ?? []);
  return [...script(local.map(literal)), ...script(command.length > 0 ? command : [input], REMOTE)];
}

function container({ args, words }: Invocation): Launch[] {
  const at = words.findIndex((word) => word === 'exec' || word === 'run');
  if (at < 0) return [];
  const argv = new Options(args.slice(at + 1), DOCKER_VALUED, true).operands.slice(1);
  return program(argv, { ...CONTAINER, isThrowaway: words[at] === 'run' });
}

function cluster(invocation: Invocation): Launch[] {
  const { args, words } = invocation;
  if (words.includes('--')) return afterDashes(CONTAINER)(invocation);
  if (!words.includes('exec')) return [];
  return program(new Options(args.slice(words.indexOf('exec') + 1), '-n -c', true).operands.slice(1), CONTAINER);
}

function git({ args, words: [first, second] }: Invocation): Launch[] {
  if (first === 'submodule' && second === 'foreach') return script(new Options(args.slice(2), '', true).operands);
  if (first === 'bisect' && second === 'run') return program(args.slice(2));
  return first === 'rebase' ? script(new Options(args, '-x --exec').values('-x --exec')) : [];
}

function packageRunner(invocation: Invocation): Launch[] {
  const options = new Options(invocation.args, '-p -c --package --call --from --with', true);
  return [...script(options.values('-c --call')), ...program(options.operands)];
}

/** `pnpm prisma …` runs a package's program just as `pnpm exec prisma …` does. */
function packageManager({ program: name, args }: Invocation): Launch[] {
  const [first, ...rest] = new Options(args, '-C -F --filter --dir --cwd --prefix', true).operands;
  if (!first) return [];
  if (/^(?:exec|dlx|x)$/.test(first.text)) return program(new Options(rest, '-p --package', true).operands);
  const isOwnCommand = /^(?:rm|install|unlink|link|env|set|patch|find|version|ls)$/.test(first.text);
  return name === 'npm' || isOwnCommand ? [] : program([first, ...rest]);
}

const awk: Reader = ({ args }) => {
  const [source] = new Options(args, '-F -v -f').operands;
  return source?.text.includes('system') ? [{ language: 'code', source }] : [];
};

const readerOf = byName<Reader>({
  'sudo doas pkexec run0': sudo,
  'env cross-env': withEnvironment,
  'nohup setsid builtin busybox toybox caffeinate unbuffer chronic torsocks proxychains proxychains4 shx wsl fakeroot':
    prefix(),
  'time nice ionice stdbuf exec strace ltrace xvfb-run systemd-run unshare': prefix('-n -c -o -e -f -a -p'),
  sshpass: prefix('-p -f'),
  'timeout chroot taskset chrt gosu su-exec': prefix('-s -k --signal --kill-after', 1),
  flock: (invocation) => (invocation.words.includes('-c') ? commandOption : prefix('-w', 1))(invocation),
  command: (invocation) => (/^-[vV]/.test(invocation.words[0] ?? '') ? [] : prefix()(invocation)),
  'sh bash zsh dash ksh ash fish csh tcsh': shell,
  'source .': ({ args, input }) => fileOrInput('posix', args[0], input),
  eval: ({ args }) => script(args),
  trap: ({ args }) => script(args.slice(0, 1)),
  alias: ({ args }) => args.flatMap((arg) => script([{ ...arg, text: arg.text.slice(arg.text.indexOf('=') + 1) }])),
  watch: ({ args }) => script(new Options(args, '-n --interval', true).operands),
  'su runuser script sg nix-shell': commandOption,
  'tmux screen': ({ args }) =>
    args
      .filter(({ text }) => text.includes(' '))
      .slice(-1)
      .flatMap((arg) => script([arg])),
  'xargs parallel': xargs,
  find,
  'fd fdfind': fd,
  ssh,
  'docker podman nerdctl docker-compose': container,
  'kubectl oc': cluster,
  'aws-vault doppler op dotenv dotenvx infisical mise': afterDashes(),
  'npx bunx pnpx uvx': packageRunner,
  'npm pnpm yarn': packageManager,
  'uv poetry pipenv pipx pdm hatch conda bundle railway': subcommand(/^(?:run|exec)$/, '-n --with --python --project'),
  git,
  java,
  'python pypy py': python,
  'node nodejs bun tsx ts-node': interpreter('-e -p -pe --eval --print', '-r --require --import'),
  deno: ({ args, words }) => (words[0] === 'eval' ? [{ language: 'code', source: args.at(-1)! }] : []),
  'perl ruby lua osascript rscript julia': interpreter('-e -E', '-r -I -M'),
  php,
  'manage.py django-admin flask rails artisan sail': frameworkConsole,
  heroku: ({ args, words }) =>
    words[0] === 'run' ? script(new Options(args.slice(1), '-a -r --app --remote', true).operands, CONTAINER) : [],
  'fly flyctl': ({ args, words }) =>
    words[0] === 'ssh' ? script(new Options(args, '-C --command').values('-C --command'), CONTAINER) : [],
  'awk mawk': awk,
  'powershell pwsh': powershell,
  'invoke-expression': ({ args, input }) => [
    { language: 'powershell', source: new Options(args).operands[0] ?? input },
  ],
  'start-process': ({ args }) => program(args.filter(({ text }) => !/^-(?:filepath|argumentlist)$/i.test(text))),
  cmd: ({ args, words }) => {
    const at = words.findIndex((word) => /^\/{1,2}[ck]$/i.test(word));
    return at < 0 ? [] : [{ language: 'powershell', source: joinValues(args.slice(at + 1), ' ') }];
  },
});

export const launchesOf = (invocation: Invocation): Launch[] => readerOf(invocation.program)?.(invocation) ?? [];
