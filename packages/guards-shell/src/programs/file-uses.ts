import type { FileAction, FileUse, Invocation } from '../trace/trace.js';
import { isKnown } from '../trace/value.js';
import { readFind } from './find.js';
import { byName, names } from './names.js';
import { COPY_VALUED, isRemotePath } from './network.js';
import { Options } from './options.js';
import { patchedFiles } from './patch.js';

type Reader = (invocation: Invocation) => FileUse[];

const uses = (action: FileAction, paths: readonly string[], isRecursive = false): FileUse[] =>
  paths.flatMap((path) => (path === '' || path === '-' ? [] : [{ action, path, isRecursive }]));

const each =
  (action: FileAction, valued = ''): Reader =>
  ({ args }) => {
    const options = new Options(args, valued);
    return uses(action, options.paths, options.has('-r -R --recursive'));
  };

/** The target may be a file or a folder, so both are given. */
function targetsOf(sources: readonly string[], target: string): string[] {
  return [target, ...sources.map((source) => `${target}/${source.slice(source.lastIndexOf('/') + 1)}`)];
}

function copy({ program, args }: Invocation): FileUse[] {
  const isRemoteCopy = program === 'rsync' || program === 'scp';
  const valued =
    program === 'rsync' ? COPY_VALUED.replace('-i -P -o ', '') : program === 'scp' ? COPY_VALUED : '-t -S -m -o -g';
  const options = new Options(args, valued);
  const operands = options.paths;
  const target = (isRemoteCopy ? undefined : options.texts('-t --target-directory')[0]) ?? operands.pop() ?? '';
  const sources = operands.filter((path) => !isRemotePath(path));
  const isRecursive = options.has('-r -R -a --recursive --archive');
  const taken = program === 'mv' ? uses(target === '/dev/null' ? 'delete' : 'move', sources, true) : [];
  if (isRemotePath(target) || operands.length === 0) return uses('read', sources, isRecursive);
  const isMirror = options.names.some((name) => name.startsWith('--del')) && !options.has('-n --dry-run');
  const isBlanked = sources.some((path) => /^\/dev\/(?:null|zero|u?random)$/.test(path));
  return [
    ...uses('read', sources, isRecursive),
    ...taken,
    // What is written through a link lands in its source.
    ...(program === 'ln'
      ? uses(
          'add',
          sources.filter((path) => /(?:^|\/)\.\w/.test(path)),
          true,
        )
      : []),
    ...uses(
      isBlanked ? 'overwrite' : 'add',
      isBlanked ? [target] : targetsOf(operands, target),
      isRecursive || program === 'mv',
    ),
    ...(isMirror ? uses('delete', [`${target}/*`], true) : []),
  ];
}

/** For programs whose first operand is a pattern or a script, unless an option gives that. */
const afterScript =
  (scriptOptions: string, valued: string): Reader =>
  ({ program, args, words }) => {
    const options = new Options(args, `${scriptOptions} ${valued}`);
    // In BSD's `sed -i ''`, the empty word belongs to the option.
    const hasSuffix = program === 'sed' && /^-\w*i$/.test(words[words.indexOf('') - 1] ?? '');
    const paths = options.paths.slice(hasSuffix ? 1 : 0).slice(options.has(scriptOptions) ? 0 : 1);
    const canEdit = /^(?:sed|perl|ruby|yq)$/.test(program);
    const isInPlace =
      program === 'sd' || words.includes('inplace') || (canEdit && options.has('-i --in-place --inplace'));
    const isRecursive = /^(?:rg|ag|ack)$/.test(program) || options.has('-r -R --recursive');
    return isInPlace ? uses('edit', paths) : uses('read', paths, isRecursive);
  };

function diskCopy({ words }: Invocation): FileUse[] {
  const named = (key: string): string[] =>
    words.flatMap((word) => (word.startsWith(key) ? [word.slice(key.length)] : []));
  return [...uses('read', named('if=')), ...uses('overwrite', named('of='))];
}

function tar({ args }: Invocation): FileUse[] {
  const [first, ...rest] = args;
  const dashed = first && /^[a-zA-Z]+$/.test(first.text) ? [{ ...first, text: `-${first.text}` }, ...rest] : args;
  const options = new Options(dashed, '-f -C -T -X --file --directory --exclude');
  const [folder] = options.texts('-C --directory');
  const paths = options.paths.map((path) => (folder && !path.startsWith('/') ? `${folder}/${path}` : path));
  if (options.has('-x --extract')) return uses('add', [folder ?? '.', ...paths], true);
  return [
    ...uses('read', paths, true),
    ...(options.has('-c --create') ? uses('add', options.texts('-f --file')) : []),
    ...(options.has('--remove-files') ? uses('delete', paths, true) : []),
  ];
}

function archive({ program, args }: Invocation): FileUse[] {
  const [target = '', ...sources] = new Options(args, '-x -P').paths.slice(program === 'zip' ? 0 : 1);
  return [...uses('read', sources, true), ...uses('add', [target])];
}

function find({ args }: Invocation): FileUse[] {
  const { deletes, found } = readFind(args);
  return deletes
    ? uses(
        'delete',
        found.map(({ text }) => text),
        true,
      )
    : [];
}

function git({ args, input, words: [subcommand] }: Invocation): FileUse[] {
  if (subcommand === 'apply') return patchedFiles(input.text);
  const options = new Options(args.slice(1), '-m -f --file');
  if (subcommand === 'rm' && !options.has('--cached -n --dry-run'))
    return uses('delete', new Options(args.slice(1)).paths, true);
  if (subcommand === 'mv') return uses('edit', options.paths, true);
  return /^(?:diff|hash-object)$/.test(subcommand ?? '') ? uses('read', options.paths) : [];
}

function permit({ args }: Invocation): FileUse[] {
  const options = new Options(args);
  // A mode such as `-x` reads as an option, and `--reference` stands in for one.
  const startsWithPath = args.some(({ text }) => /^-[rwx]+$/.test(text)) || /^[/~]/.test(options.paths[0] ?? '');
  return uses('permit', options.paths.slice(startsWithPath ? 0 : 1), options.has('-R --recursive'));
}

const readerOf = byName<Reader>({
  'rm unlink': each('delete'),
  'rimraf del-cli trash trash-put': ({ args }) => uses('delete', new Options(args).paths, true),
  'shred srm wipe': each('delete', '-n -s'),
  truncate: each('overwrite', '-s -r --size'),
  'tee sponge': ({ args }) => {
    const options = new Options(args);
    return uses(options.has('-a --append') ? 'add' : 'overwrite', options.paths);
  },
  touch: each('add', '-d -t -r'),
  'vi vim nvim nano ed ex emacs sudoedit': each('edit', '-c -i'),
  'cp mv ln install rsync scp ditto': copy,
  'chmod chown chgrp chattr chflags setfacl': permit,
  'grep egrep fgrep zgrep rg ag ack': afterScript(
    '-e -f --regexp',
    '-A -B -C -m -g -t --glob --include --exclude --exclude-dir',
  ),
  'sed perl ruby': afterScript('-e -f --expression', ''),
  'awk mawk jq yq sd': afterScript('-f', '-F -v'),
  'dd dcfldd': diskCopy,
  'tar bsdtar': tar,
  'zip 7z 7za rar': archive,
  unzip: ({ args }) => uses('add', new Options(args, '-d').texts('-d'), true),
  'sort openssl': ({ args }) => {
    const options = new Options(args, '-o -out -in -k -t -key -keyout -inkey');
    return [...uses('read', [...options.paths, ...options.texts('-in')]), ...uses('add', options.texts('-o -out'))];
  },
  find,
  git,
  'apply_patch applypatch': ({ words, input }) => [input.text, ...words].flatMap(patchedFiles),
  patch: (invocation) => [...each('edit', '-i -p -d')(invocation), ...patchedFiles(invocation.input.text)],
});

/** These show no file's content: they list or name it, or log in with it. */
const showsNoContent = names(`
  echo printf ls ll dir tree stat file test [ du df wc cd pushd mkdir rmdir dirname basename realpath readlink which type export
  ssh sftp ssh-add ssh-keygen ssh-copy-id ssh-keyscan ssh-agent autossh mosh sshfs curl wget kubectl helm docker podman gh npm
  pnpm yarn ansible ansible-playbook aws gcloud az sudo env xargs time nohup timeout md5sum sha1sum sha256sum shasum alias
  get-childitem test-path write-output write-host set-location fd locate mktemp
`);

const printsFiles = names(
  'cat tac head tail less more bat nl cut strings base64 base32 xxd od hexdump gzip bzip2 xz zcat',
);

/** The files that a program's arguments name. One that is not known is taken to read those that look like paths. */
export function fileUsesOf(invocation: Invocation): FileUse[] {
  const { program, args } = invocation;
  const reader = readerOf(program);
  if (reader) return reader(invocation);
  if (showsNoContent(program)) return [];
  const options = new Options(args, '--key --identity --identity-file --private-key --kubeconfig --ssh-key --env-file');
  if (printsFiles(program)) return uses('read', options.paths);
  if (!isKnown(program) && options.has('-r -R') && options.has('-f')) return uses('delete', options.paths, true);
  return uses(
    'read',
    options.paths.filter((word) => /[./\\]/.test(word) && !/[\n(]|:\/\//.test(word)),
  );
}
