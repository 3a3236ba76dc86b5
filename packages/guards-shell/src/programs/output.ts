import type { Invocation } from '../trace/trace.js';
import {
  isKnown,
  joinValues,
  literal,
  NOTHING,
  originsOf,
  UNKNOWN,
  unknown,
  type Origin,
  type Value,
} from '../trace/value.js';
import { commandSet } from './command-set.js';
import { credentialPrintedBy, isCredential } from './credentials.js';
import { readFind } from './find.js';
import { byName, names } from './names.js';
import { Options } from './options.js';
import { rehearses } from './rehearsal.js';

const decodes = commandSet([
  'base64|base32|basenc -d|--decode',
  'xxd -r',
  'openssl -d',
  'gpg -d|--decrypt',
  'rev|uudecode|b64decode|rot13',
  'tr *a-m*|*n-z*',
]);

const printsSecrets = commandSet([
  'get-childitem env:*',
  'aws get-parameter|get-parameters|export-credentials',
  'kubectl get secret|secrets',
  'vault read|get',
  'op read|get',
  'pbpaste|get-clipboard',
]);

/** They print what they are given, in some form. Any other program is taken to use it. */
const isFilter = names(`
  cat tac tee head tail sort uniq grep egrep rg cut tr sed awk jq yq rev fold nl paste base64 base32 xxd od hexdump gzip
  xargs convertto-json convertfrom-json out-string
`);

/** These origins pass only through a filter or an interpreter. Nearly every program is handed the line's input. */
export const needsFilter = (origin: Origin): boolean => origin === 'input' || isCredential(origin);

const dumpsData = names('pg_dump pg_dumpall mysqldump mongodump mongoexport sqlite3');
const describesSystem = names(
  'whoami id hostname history ps ifconfig ip netstat ss w who last ls lsof systeminfo get-process',
);

const SECRET_NAME = /secret|token|passw|credential|api_?key|private_?key|access_?key|_key$|database_url/i;

/** The value of a variable that the line did not set. */
export const inherited = (name: string): Value => unknown(SECRET_NAME.test(name) ? ['secret'] : []);

function unescape(text: string): string {
  return text.replace(
    /\\(?:x([\da-f]{1,2})|0?([0-7]{1,3})|([nt]))/gi,
    (_, hex?: string, octal?: string, name?: string) => {
      if (name) return name === 'n' ? '\n' : '\t';
      return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal!, 8));
    },
  );
}

function echo({ args }: Invocation): Value {
  const hasOption = /^-[neE]+$/.test(args[0]?.text ?? '');
  const { text, origins } = joinValues(args.slice(hasOption ? 1 : 0), ' ');
  return { text: `${unescape(text)}\n`, origins };
}

function printf({ args }: Invocation): Value {
  const [format = '', ...rest] = args.map(({ text }) => text);
  let used = 0;
  const filled = format.replace(/%-?\d*[sbqd]/g, () => rest[used++] ?? '');
  return { text: unescape([filled, ...rest.slice(used)].join('\n')), origins: originsOf(args) };
}

function list({ args }: Invocation): Value {
  const [folder = '.'] = new Options(args).paths;
  return { text: /[*?]/.test(folder) ? folder : `${folder}/${UNKNOWN}`, origins: ['system'] };
}

function environment({ args }: Invocation): Value | undefined {
  const [name] = new Options(args).paths;
  return name === undefined ? unknown(['secret']) : inherited(name);
}

const LISTS_ALL_TRACKED =
  /^(?:ls-files(?: (?:-[zc]+|--cached|--full-name|--recurse-submodules|--|\.|\*))*|ls-tree(?=.* --name-only)(?: -\S+)* \w+(?: -\S+)*)$/;

function git({ words, place }: Invocation): Value | undefined {
  if (words.length < 10 && LISTS_ALL_TRACKED.test(words.join(' '))) return literal('./*');
  if (words.includes('--show-toplevel')) return literal(place.project ?? place.cwd);
  if (words[0] === 'ls-files' || words.includes('--name-only')) return literal(`./${UNKNOWN}`);
  return /^(?:diff|show|archive|bundle)$/.test(words[0] ?? '') ? unknown(['file']) : undefined;
}

function grep({ args, input }: Invocation, read: Value): Value | undefined {
  const options = new Options(args);
  if (options.has('-l -L')) return literal(`${options.paths[1] ?? '.'}/${UNKNOWN}`);
  return read === NOTHING ? someLinesOf(input) : undefined;
}

/** A filter leaves some of a listing's files, so `dir/*` is no longer all of them. */
const someLinesOf = ({ text, origins }: Value): Value => ({ text: text.replace(/\*$/gm, UNKNOWN), origins });

const printerOf = byName<(invocation: Invocation, read: Value) => Value | undefined>({
  'echo write-output': echo,
  printf,
  pwd: ({ place }) => literal(place.cwd),
  'mktemp new-temporaryfile': () => literal(`/tmp/tmp.${UNKNOWN}`),
  'cat get-content': ({ input }, read) => (read === NOTHING ? input : read),
  'tee sort uniq': ({ input }, read) => (read === NOTHING ? input : undefined),
  'head tail where-object': ({ input }, read) => (read === NOTHING ? someLinesOf(input) : undefined),
  'grep egrep rg': grep,
  'which realpath readlink resolve-path': ({ args }) => new Options(args).operands[0],
  command: ({ args }) => args[1],
  dirname: ({ words: [path = ''] }) => literal(path === UNKNOWN ? `./${UNKNOWN}` : `${path}/..`),
  basename: () => literal(`./${UNKNOWN}`),
  'join-path': ({ args }) => joinValues(new Options(args).operands, '/'),
  find: ({ args }) => joinValues(readFind(args).found, '\n'),
  ls: list,
  'get-childitem': (invocation) => (/^env:/i.test(invocation.words[0] ?? '') ? undefined : list(invocation)),
  'env printenv set export': environment,
  git,
  // A count or a digest gives nothing away.
  'wc md5sum sha1sum sha256sum shasum date seq': () => unknown(),
});

/** What a program prints, given `read`, the content of the files that it reads. */
export function outputOf(invocation: Invocation, read: Value): Value {
  const { program, args, input } = invocation;
  const printed = printerOf(program)?.(invocation, read);
  if (printed) return printed;
  const isPassedOn = (origin: Origin): boolean => isFilter(program) || !needsFilter(origin);
  const origins = new Set(originsOf([input, read, ...args]).filter(isPassedOn));
  const credential = credentialPrintedBy(invocation);
  if (credential && !rehearses(invocation.words)) origins.add(credential).add('secret');
  if (program === 'history' || (input.text !== '' && isKnown(input.text))) origins.add('computed');
  if (decodes(invocation)) origins.add('decoded');
  if (printsSecrets(invocation)) origins.add('secret');
  if (dumpsData(program)) origins.add('file');
  if (describesSystem(program)) origins.add('system');
  return unknown([...origins]);
}
