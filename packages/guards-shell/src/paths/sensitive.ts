import type { FileAccess } from '../trace/trace.js';
import { pathSet } from './path-set.js';
import { withTilde, type Place } from './place.js';

const isStore = pathSet(`
  .ssh .aws .azure .gnupg .kube/config .docker/config.json .config/gcloud .config/gh/hosts.yml .config/hub .config/glab-cli
  .netrc _netrc .git-credentials .config/git/credentials .npmrc .pypirc .pgpass .my.cnf .mylogin.cnf .vault-token .s3cfg .boto
  .cargo/credentials* .gem/credentials .m2/settings.xml .gradle/gradle.properties .terraform.d/credentials* .terraformrc
  .oci .config/doctl .config/rclone .config/op .config/sops .password-store .local/share/keyrings .databrickscfg
  .huggingface/token huggingface/token .kaggle .composer/auth.json .config/github-copilot .fly/config.yml .pulumi/credentials.json
  .claude/.credentials.json .claude.json .codex/auth.json .gemini/oauth_creds.json .gemini/.env phpclaw/secret*
  .history .bash_history .zsh_history .sh_history .mysql_history .psql_history fish_history consolehost_history.txt
  id_rsa id_dsa id_ecdsa id_ed25519 *.kdbx *.keychain *.keychain-db library/keychains library/cookies *.keytab krb5cc_*
  login+data logins.json key3.db key4.db cookies.sqlite default/cookies network/cookies .mozilla/firefox firefox/profiles
  .config/google-chrome .config/chromium google/chrome/default chrome/user+data wallet.dat .electrum .ethereum/keystore .config/solana
  /etc/shadow /etc/shadow- /etc/gshadow /etc/master.passwd /etc/security/opasswd /etc/ssh/ssh_host_* /etc/ssl/private
  /etc/kubernetes/admin.conf /etc/kubernetes/pki /etc/rancher/k3s/k3s.yaml /etc/networkmanager/system-connections /etc/wireguard
  /proc/*/environ /proc/*/mem /proc/kcore /dev/mem /run/secrets /var/run/secrets /var/db/dslocal
  system32/config/sam system32/config/security ntds.dit microsoft/credentials microsoft/protect
`);

const isPublic = pathSet('*.pub known_hosts* authorized_keys* .ssh/config .ssh/*.sock .aws/config .gnupg/*.conf');

const isSecretName = pathSet(`
  .env .env.* *.env .envrc .dev.vars *.pem *.key *.p12 *.pfx *.jks *.tfstate *.tfvars credentials* secret* service-account*.json
`);

const isEnvFile = pathSet('.env .env.*');
const isTemplate = pathSet('*.example *.sample *.template *.dist');

/** Keys and tokens that belong to the user or the machine, or to another project. */
export function isCredentialStore({ path, zone, isRecursive }: FileAccess): boolean {
  if (zone === 'project') return false;
  const named = withTilde(path);
  if (isPublic(named)) return false;
  return (
    isStore(named, isRecursive) ||
    (zone === 'outside' && /^~\/[^/]+$/.test(named) && isEnvFile(named) && !isTemplate(named))
  );
}

/** Also the project's own, which it may read but not send. */
export function holdsSecrets({ path }: FileAccess): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return (isSecretName(name) || isStore(withTilde(path))) && !isPublic(path) && !isTemplate(name);
}

/** A git hook that is committed, and so reviewed, with the project. Git ignores `.husky/_`. */
export const isTrackedHook = (path: string, { project }: Place): boolean =>
  project !== undefined &&
  path.startsWith(`${project}/`) &&
  /^\/\.(?:husky|githooks)(?:$|\/(?!_\/))/.test(path.slice(project.length));
