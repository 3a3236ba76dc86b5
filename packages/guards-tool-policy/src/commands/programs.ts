const names = (list: string): ReadonlySet<string> => new Set(list.split(' '));

export const programOf = (word: string): string =>
  word
    .slice(word.lastIndexOf('/') + 1)
    .toLowerCase()
    .replace(/\.exe$/, '');

/** They take text or files, and go nowhere that their words name. */
export const LOCAL = names(
  'echo printf cat tee grep egrep fgrep rg ag sed jq head tail wc sort uniq cut tr diff ls cd cp mv rm mkdir touch test [ [[ true pbcopy',
);

/** They run a file, which an earlier command of the line may have written. */
export const RUNS_FILE = /^(?:(?:ba|z|da)?sh|source|python3?|node|\.|\.?\/.*)$/;

/** They run their input, or hand it to another program. */
export const RUNS_INPUT = names('eval sudo env xargs iex invoke-expression perl ruby php pwsh');

export const LOCAL_GIT = names(
  'commit tag log show diff grep add status stash branch checkout switch merge notes blame',
);

/** The value of one of these is a text for people, with `git`, `gh` and `glab`. */
export const MESSAGE_OPTION = /^(?:-a?m|-[bt]|--(?:message|body|title|notes|description))(=|$)/;

/** Their first operand is a host, even if it has no dot. */
export const TAKES_HOST = names('ssh sftp mosh nc ncat netcat telnet ftp tftp');

/** An operand is remote if it has a colon, and else it is a file or a branch. */
export const TAKES_REMOTE = names('scp rsync git');

/** Any operand with a dot may be a host. */
export const TAKES_HOSTS = names(
  'curl wget aria2c http https xh socat openssl dig nslookup host drill delv getent resolvectl ping ping6 traceroute tracepath mtr whois nmap ' +
    'lynx w3m mail mailx sendmail swaks psql mysql mongosh redis-cli ' +
    'iwr irm invoke-webrequest invoke-restmethod resolve-dnsname test-netconnection',
);

/** With these, only a name with a well-known ending is a host: `os.path` and `my.image` are not. */
export const MAY_CONNECT =
  /(?:[cC]onnect(?:ion)?|Socket|sendto|request|urlopen|fetch|lookup|resolve|gethostbyname|getaddrinfo|SMTP)\(|\b(?:docker|podman) (?:push|login)\b|--(?:registry|host|server|proxy)\b/;

/** Options whose value is no host. */
export const CURL_TAKES_DATA =
  /^(?:>|-[a-zA-Z]{0,4}[oTdFHuebcDK]|--(?:output\S*|upload-file|data\S*|json|form|header|user|cacert|cert|key|config))$/;
export const TAKES_FILE = /^(?:>|-[a-z]{0,3}O|-[of]|--(?:output\S*|post-file)|-(?:in|out|key|keyout|OutFile|InFile))$/;

/** Options of `ssh` and `nc` that take a value. */
export const TAKES_VALUE = /^(?:>|-[bceEFiIlLmoOpPRwW])$/;

/** No top-level domain is named so. */
export const FILE_ENDING =
  /\.(?:jsonl?|[cm]?[jt]sx?|txt|log|csv|xml|ya?ml|toml|html?|css|gz|tgz|tar|pem|crt|key|env|lock|conf|cfg|ini|sql|db|bin|out|tmp|png|jpe?g|pdf|exe)$/i;

/** What makes a transfer send data, and not only fetch it. */
export const UPLOADS =
  /^(?:-[a-zA-Z]{0,4}[dFTX]|--(?:data|form|json|upload|post|body|request|method)|-(?:Body|InFile|Method)|push$)/;
