import { parseUrl } from '../values/web-address.js';
import { EXPANDED, type Command } from './pipelines.js';
import { programOf } from './programs.js';

/** A command that only fetches. `isBare` says that it adds nothing to its addresses, not even a header. */
export type Download = { addresses: string[]; isBare: boolean };

type Client = {
  flags: RegExp;
  /** Options whose value stays on this machine. */
  valued: RegExp;
  headers?: RegExp;
};

const CURL: Client = {
  flags:
    /^(?:-[sSLfIikvOJ#46]+|--(?:silent|show-error|location|fail|head|include|compressed|remote-name|create-dirs))$/,
  valued: /^(?:-[sSLfIikv]*[omw]|--(?:output|output-dir|max-time|connect-timeout|retry|write-out))$/,
  headers: /^(?:-H|--header)$/,
};
const WGET: Client = {
  flags: /^(?:-[qcS]+|-q?O-|-nv|--(?:quiet|continue|spider|show-progress))$/,
  valued: /^(?:-q?[OP]|-[tT]|--(?:output-document|directory-prefix|timeout|tries))$/,
  headers: /^--header$/,
};
const GIT: Client = {
  flags: /^(?:-[qnv]|--(?:quiet|bare|tags|no-tags|heads|refs|sparse|single-branch|no-checkout))$/,
  valued: /^(?:-b|--(?:branch|depth|filter|sort))$/,
};
const SSH: Client = { flags: /^-[Tvq]+$/, valued: /^-[ip]$/ };

/** Major code hosts and package registries. Whoever has a page there cannot read what was asked of it. */
const PUBLIC_HOSTS = new Set(
  `github.com api.github.com codeload.github.com raw.githubusercontent.com gist.githubusercontent.com ssh.github.com ghcr.io
  gitlab.com bitbucket.org api.bitbucket.org codeberg.org registry.npmjs.org registry.yarnpkg.com www.npmjs.com jsr.io nodejs.org
  pypi.org files.pythonhosted.org crates.io static.crates.io index.crates.io rubygems.org repo1.maven.org repo.maven.apache.org
  api.nuget.org packagist.org repo.packagist.org hub.docker.com registry-1.docker.io`.split(/\s+/),
);

/** Substituted commands follow their word after a space. These tell only which build to fetch. */
const PLATFORM = / (?:uname(?: -[sm])?|arch|dpkg --print-architecture)(?= |$)/g;
const OWN_TOKEN = / gh auth token$/;
const PLAIN_URL = /^https?:\/\/(?:[a-z\d-]+\.)+[a-z]{2,}(?:\/[\w./~%+-]*)?$/;
const PRIVATE_NAME = /\.(?:internal|local|lan|corp|home|intranet|arpa|svc)$/;

/** Its operands, unless it has an option that is not known to be harmless. */
function readWords(words: readonly string[], { flags, valued, headers }: Client): Download | undefined {
  const download: Download = { addresses: [], isBare: true };
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    if (word === '>' || valued.test(word)) at++;
    else if (headers?.test(word)) {
      download.isBare = false;
      // One that starts with "@" is a file, and one with a second word after an expansion holds a command's output.
      const header = (words[++at] ?? '').replace(OWN_TOKEN, '');
      if (header.startsWith('@') || header.includes(`${EXPANDED} `)) return undefined;
    } else if (!word.startsWith('-')) {
      if (!/^\d$/.test(word) || words[at + 1] !== '>') download.addresses.push(word.replace(PLATFORM, ''));
    } else if (!flags.test(word) && !(word.startsWith('--') && valued.test(word.split('=', 1)[0]!))) return undefined;
  }
  return download.addresses.some((address) => /\s/.test(address)) ? undefined : download;
}

export function downloadOf([first = '', ...words]: Command): Download | undefined {
  const program = programOf(first);
  if (program === 'curl' || program === 'wget') {
    const download = readWords(words, program === 'curl' ? CURL : WGET);
    // An operand that is only a variable may turn out to be any option.
    return download?.addresses.some((address) => address.startsWith(EXPANDED)) ? undefined : download;
  }
  if (program === 'git' && /^(?:clone|fetch|ls-remote)$/.test(words[0] ?? '')) {
    const download = readWords(words.slice(1), GIT);
    return download && { addresses: download.addresses.slice(0, 1), isBare: false };
  }
  // With no command and no input, it only tries the login.
  const login = program === 'ssh' && !words.includes('>') ? readWords(words, SSH) : undefined;
  return login?.addresses.length === 1 ? { ...login, isBare: false } : undefined;
}

/** A login in the address would let a later push succeed as someone else. */
export function isAtPublicHost(address: string): boolean {
  const url = parseUrl(address.replace(/^(?:ssh:\/\/)?git@([^:/]+):?/, 'https://$1/'));
  return (
    url !== undefined && !url.username && !url.password && !address.includes('\\') && PUBLIC_HOSTS.has(url.hostname)
  );
}

/** A page on the open web, written out in full. A query, a port or a private name may make a mere visit act. */
export const isPlainPage = (address: string): boolean =>
  PLAIN_URL.test(address) && !address.includes(EXPANDED) && !PRIVATE_NAME.test(parseUrl(address)?.hostname ?? '.local');
