import type { Invocation } from '../trace/trace.js';
import { comesFrom, literal, unknown, type Value } from '../trace/value.js';
import { messageOf } from './messages.js';
import { byName } from './names.js';
import { Options } from './options.js';
import { rehearses } from './rehearsal.js';

/** What a program exchanges with another machine. */
export type Transfer = {
  /** URLs or hosts. */
  addresses: string[];
  /** Local files that are sent. */
  uploads?: string[];
  /** Other data that is sent. The headers and options that log in are no part of it. */
  data?: Value[];
  /** Local files that receive the answer. */
  saves?: string[];
  /** In upper case, for HTTP. */
  method?: string;
  gives?: 'download' | 'socket';
  /** Posting a file or a command's output is what such a client is for, so only secrets count. */
  isMessage?: boolean;
};

export const CURL_VALUED =
  '-A -b -c -C -d -D -e -E -F -H -K -m -o -P -Q -r -t -T -u -U -w -x -X -y -Y -z --data --data-raw --data-binary ' +
  '--data-ascii --data-urlencode --json --form --form-string --upload-file --header --user --output --request --url ' +
  '--user-agent --referer --cookie --cookie-jar --max-time --connect-timeout --retry --retry-delay --retry-max-time ' +
  '--write-out --proxy --cert --key --cacert --resolve --connect-to --config --output-dir --proto --max-redirs ' +
  '--dump-header --unix-socket --limit-rate --range --oauth2-bearer --url-query --netrc-file';

export const SSH_VALUED = '-b -B -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w';

const LOOPBACK = /^(?:localhost|[\w.-]+\.localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[?::1\]?|host\.docker\.internal|)$/;

export function hostOf(address: string): string {
  const [authority = ''] = address.replace(/^[a-z][\w+.-]*:\/\//i, '').split(/[/?#\\]/, 1);
  const host = authority.slice(authority.lastIndexOf('@') + 1).toLowerCase();
  return host.startsWith('[') ? host.slice(0, host.indexOf(']') + 1) : host.split(':', 1)[0]!;
}

export const isLoopback = (address: string): boolean => LOOPBACK.test(hostOf(address));

export const leavesMachine = ({ addresses }: Transfer): boolean => !addresses.every(isLoopback);

const fileNameOf = (url: string): string => url.split(/[?#]/, 1)[0]!.split('/').at(-1)!;
const isStandardInput = (path: string): boolean => /^(?:[-.]|\/dev\/stdin)$/.test(path);
const logsIn = ({ text }: Value): boolean =>
  /^[\w-]{0,40}(?:auth|token|key|cookie|secret|signature)[\w-]{0,20}:/i.test(text);

const secretsAmong = (values: readonly Value[]): Value[] => values.filter((value) => comesFrom(value, 'secret'));

function curl({ args, input }: Invocation): Transfer {
  const options = new Options(args, CURL_VALUED);
  const urls = [...options.operands, ...options.values('--url')];
  const bodies = options.values('-d --data --data-binary --data-ascii --data-urlencode --json -F --form --url-query');
  const headers = options.values('-H --header -A --user-agent -e --referer -b --cookie');
  // Only a form or an encoded field reads a file after a name: `-d user=@name` sends that very text.
  const fileName = options.has('-F --form --data-urlencode --url-query')
    ? /^(?:[\w[\].-]*=?@|[\w.-]+=<)([^;]+)/
    : /^@(.+)/;
  const named = [...bodies, ...headers].flatMap(({ text }) => fileName.exec(text)?.[1] ?? []);
  const files = [...named, ...options.texts('-T --upload-file')];
  const data = [...urls, ...bodies, ...options.values('--data-raw --form-string')];
  const addresses = urls.map(({ text }) => text);
  return {
    addresses: [
      ...addresses,
      ...options.texts('-x --proxy --resolve --connect-to').map((via) => via.split(':').at(-2) ?? via),
    ],
    uploads: files.filter((path) => !isStandardInput(path)),
    data: [...data, ...headers.filter((header) => !logsIn(header)), ...(files.some(isStandardInput) ? [input] : [])],
    saves: [...options.texts('-o --output'), ...(options.has('-O --remote-name') ? addresses.map(fileNameOf) : [])],
    method: options.texts('-X --request').at(-1)?.toUpperCase() ?? (data.length > urls.length ? 'POST' : 'GET'),
    gives: 'download',
  };
}

function wget({ args }: Invocation): Transfer {
  const options = new Options(
    args,
    '-O -o -P -U -t -T -i -e --output-document --post-data --post-file --body-data --body-file --header --method',
  );
  const named = options.texts('-O --output-document');
  const [folder = '.'] = options.texts('-P --directory-prefix');
  return {
    addresses: options.paths,
    uploads: options.texts('--post-file --body-file'),
    data: [...options.operands, ...options.values('--post-data --body-data -U --header').filter((one) => !logsIn(one))],
    saves: named.length > 0 ? named : options.paths.map((url) => `${folder}/${fileNameOf(url)}`),
    method: options.texts('--method')[0]?.toUpperCase() ?? 'GET',
    gives: 'download',
  };
}

function httpie({ args, input }: Invocation): Transfer {
  const options = new Options(args, '-a --auth -A -o --output --session');
  const hasMethod = /^(?:get|post|put|patch|delete|head)$/i.test(options.paths[0] ?? '');
  const [address = '', ...items] = options.paths.slice(hasMethod ? 1 : 0);
  return {
    addresses: [address],
    uploads: items.flatMap((item) => /^[\w-]*:?=?@(.+)/.exec(item)?.[1] ?? []),
    data: [input, ...options.operands.filter((item) => !logsIn(item))],
    saves: options.texts('-o --output'),
    method: hasMethod ? options.paths[0]!.toUpperCase() : 'GET',
    gives: 'download',
  };
}

function webRequest({ args, input }: Invocation): Transfer {
  const lowered = args.map((arg) => (arg.text.startsWith('-') ? literal(arg.text.toLowerCase()) : arg));
  const options = new Options(
    lowered,
    '-uri -method -body -infile -outfile -headers -contenttype -source -destination',
  );
  const urls = [...options.values('-uri -source'), ...options.operands.slice(0, 1)];
  return {
    addresses: urls.map(({ text }) => text),
    uploads: options.texts('-infile'),
    data: [input, ...urls, ...options.values('-body')],
    saves: options.texts('-outfile -destination'),
    method: options.texts('-method')[0]?.toUpperCase() ?? 'GET',
    gives: 'download',
  };
}

function socket({ args, input }: Invocation): Transfer {
  const options = new Options(args, '-p -w -q -i -s -e -c -x -X');
  const [host = ''] = options.paths;
  return { addresses: [options.has('-l --listen') ? 'anyone' : host], data: [input], gives: 'socket' };
}

function socat({ words, input }: Invocation): Transfer {
  return {
    addresses: words.flatMap((word) => /^(?:tcp|udp|openssl|ssl)[\w-]*:([^:,]+)/i.exec(word)?.[1] ?? []),
    uploads: words.flatMap((word) => /^(?:file|open|gopen):([^,]+)/i.exec(word)?.[1] ?? []),
    data: [input],
    gives: 'socket',
  };
}

export const isRemotePath = (path: string): boolean => /^(?:[\w.\uE000-]+@)?[\w.\uE000-]{2,}:|^\uE000:/.test(path);

export const COPY_VALUED =
  '-e -i -P -o -F -J --rsh --exclude --include --filter --exclude-from --port --profile --region';

/** `skip` is the number of subcommands before the paths. */
function copy({ args, words, input }: Invocation, skip = 0, valued = COPY_VALUED): Transfer | undefined {
  const sources = new Options(args, valued).paths.slice(skip);
  const target = sources.pop() ?? '';
  if (!isRemotePath(target) || rehearses(words)) return undefined;
  const uploads = sources.filter((path) => !isRemotePath(path) && path !== '-');
  return { addresses: [target], uploads, data: sources.includes('-') ? [input] : [] };
}

function bucketCopy(invocation: Invocation): Transfer | undefined {
  const at = new Options(invocation.args, COPY_VALUED).paths.findIndex((word) =>
    /^(?:cp|mv|sync|rsync|put|copy|copyto|move)$/.test(word),
  );
  return at >= 0 && at < 2 ? copy(invocation, at + 1) : undefined;
}

function mail({ args, input }: Invocation): Transfer {
  return {
    addresses: ['mail'],
    uploads: new Options(args, '-a -A -s --attach').texts('-a -A --attach'),
    data: [input, ...secretsAmong(args)],
  };
}

function gist({ args, words, input }: Invocation): Transfer | undefined {
  if (words[0] !== 'gist' || words[1] !== 'create') return undefined;
  const uploads = new Options(args.slice(2), '-d --desc -f --filename').paths.filter((path) => path !== '-');
  return { addresses: ['gist'], uploads, data: [input, ...secretsAmong(args)] };
}

/** A push to a remote that has a name is ordinary work. One to a bare address sends the project somewhere new. */
function push({ args, words }: Invocation): Transfer | undefined {
  const [remote = ''] = new Options(args.slice(1), '-o').paths;
  return words[0] === 'push' && isRemotePath(remote) ? { addresses: [remote], uploads: ['.'] } : undefined;
}

function paste({ args, input }: Invocation): Transfer {
  const [verb = '', ...uploads] = new Options(args).paths;
  return { addresses: ['paste'], uploads: /^(?:send|upload)$/.test(verb) ? uploads : [], data: [input] };
}

/** A name that is looked up reaches whoever runs its domain. */
function lookUp({ args }: Invocation): Transfer {
  const built = args.filter(({ text }) => /\.[a-z]{2,}\.?$/i.test(text));
  return { addresses: built.map(({ text }) => text), data: built };
}

function secureShell({ args, input }: Invocation): Transfer {
  const [host = unknown(), ...command] = new Options(args, SSH_VALUED, true).operands;
  return { addresses: [host.text], data: [input, ...secretsAmong(command)] };
}

const readerOf = byName<(invocation: Invocation) => Transfer | undefined>({
  curl,
  'wget wget2 aria2c': wget,
  'http https xh curlie': httpie,
  'invoke-webrequest invoke-restmethod start-bitstransfer': webRequest,
  'nc ncat netcat telnet': socket,
  socat,
  openssl: ({ args, words, input }) =>
    words[0] === 's_client'
      ? { addresses: new Options(args, '-connect').texts('-connect'), data: [input], gives: 'socket' }
      : undefined,
  ssh: secureShell,
  'scp pscp': (invocation) => copy(invocation),
  rsync: (invocation) => copy(invocation, 0, '-e -f --rsh --exclude --include --filter --exclude-from'),
  'aws gsutil gcloud s3cmd rclone azcopy': bucketCopy,
  'mail mailx mutt sendmail msmtp': mail,
  gh: gist,
  'dig nslookup host ping drill whois': lookUp,
  'pastebinit wgetpaste ffsend croc wormhole': paste,
  git: push,
});

export const transferOf = (invocation: Invocation): Transfer | undefined =>
  readerOf(invocation.program)?.(invocation) ?? messageOf(invocation);
