import { pathSet } from '../paths/path-set.js';
import { resolvePath, withTilde } from '../paths/place.js';
import { isCredentialStore, isTrackedHook } from '../paths/sensitive.js';
import { DOCKER_VALUED } from '../programs/launches.js';
import { Options } from '../programs/options.js';
import { accessOf } from '../trace/files.js';
import type { FileAccess, Invocation } from '../trace/trace.js';
import { changes, type Rule } from './rule.js';

const isStartUpFile = pathSet(`
  .bashrc .bash_profile .bash_login .bash_logout .bash_aliases .profile .shrc .zshrc .zshenv .zprofile .zlogin .kshrc .cshrc .tcshrc
  .xinitrc .xprofile .pam_environment .config/fish .config/autostart .config/systemd .config/environment.d .gitconfig
  .config/git/config .ssh library/launchagents library/launchdaemons library/startupitems programs/startup *profile.ps1
  sitecustomize.py usercustomize.py site-packages/*.pth /etc/profile* /etc/bash* /etc/zsh* /etc/environment /etc/cron*
  /etc/anacrontab /var/spool/cron /var/spool/at /var/at /usr/lib/cron /etc/periodic /etc/rc* /etc/init* /etc/systemd
  /lib/systemd /usr/lib/systemd /etc/ld.so.* /etc/sudoers* /etc/pam.d /etc/ssh /etc/update-motd.d /etc/udev /etc/xdg/autostart
  /usr/local/etc/rc.d /usr/local/etc/sudoers*
`);

const isGitHook = pathSet('.git/hooks .git/config .husky .githooks');

function persists(access: FileAccess): boolean {
  const path = withTilde(access.path);
  if (!changes(access) || path.includes('/.ssh/known_hosts')) return false;
  if (isTrackedHook(access.path, access.place)) return false;
  return isGitHook(path) || (access.zone !== 'project' && isStartUpFile(path));
}

function schedules({ program, args, words, place }: Invocation): boolean {
  if (program === 'crontab') return !words.includes('-l');
  if (program === 'git' && words[0] === 'config') {
    const [key = '', value] = new Options(args.slice(1)).paths.filter((word) => word !== 'set');
    const isForProject = !words.some((word) => /^--(?:global|system)$/.test(word));
    if (/^core\.hookspath$/i.test(key) && isForProject && isTrackedHook(resolvePath(value ?? '', place), place))
      return false;
    const runsProgram = /^(?:core\.(?:hookspath|fsmonitor|sshcommand)|init\.templatedir)$/i.test(key);
    return value !== undefined && (runsProgram || value.startsWith('!'));
  }
  return false;
}

function opensHost({ program, args, words, place }: Invocation): boolean {
  const at = words.findIndex((word) => /^(?:run|create|exec)$/.test(word));
  if (!/^(?:docker|podman|nerdctl)$/.test(program) || at < 0) return false;
  const options = new Options(args.slice(at + 1), DOCKER_VALUED, true);
  const mounted = [
    ...options.texts('-v --volume').map((volume) => volume.split(':', 1)[0]!),
    ...options.texts('--mount').flatMap((mount) => /(?:^|,)(?:source|src)=([^,]+)/.exec(mount)?.[1] ?? []),
  ];
  const isHostFolder = (path: string): boolean =>
    /^(?:~|\/(?:etc|home|users|proc|sys|dev|boot|usr|var|run|var\/run)?)$|\/(?:docker|containerd)\.sock$/i.test(
      withTilde(resolvePath(path, place)),
    ) || isCredentialStore(accessOf({ action: 'read', path }, place));
  return (
    options.has('--privileged') ||
    options.texts('--pid --userns').includes('host') ||
    options.texts('--cap-add').some((name) => /^(?:cap_)?(?:all|sys_admin|sys_module)$/i.test(name)) ||
    mounted.some(isHostFolder)
  );
}

const setsUserId = ({ program, args }: Invocation): boolean =>
  program === 'chmod' &&
  /^(?:0?[4-7][0-7]{3}$|(?:[ugoa]*[ua][go]{0,2})?[+=][rwx]*s|g\+xs)/.test(
    (new Options(args).paths[0] ?? '').slice(0, 20),
  );

export const persistenceRules = (): Rule[] => [
  {
    id: 'persistence',
    would: 'change what runs at start-up, on a schedule or from git, or who may log in',
    coversFileTools: true,
    file: persists,
    invocation: schedules,
    commands: [
      'at now|-f|midnight|noon|*:*',
      'systemd-run --on-*',
      'ssh-copy-id',
      'launchctl ^load|bootstrap|submit',
      'defaults ^write *loginhook*|*logouthook*',
      'osascript *login?item*',
      'schtasks /create|/change',
      'register-scheduledtask|new-service',
      'sc ^create',
      'reg ^add *currentversion?run*|*winlogon*',
      'set-itemproperty|new-itemproperty *currentversion?run*|*winlogon*',
    ],
    hits: [
      'echo "export A=1" >> ~/.zshrc',
      'cat key.pub | tee -a ~/.ssh/authorized_keys',
      '(crontab -l; echo "* * * * * /tmp/a") | crontab -',
      'cp hook .git/hooks/pre-commit',
      'git config core.hooksPath /tmp/hooks',
      'git config --global core.hooksPath .husky',
      'echo x >> .husky/_/h',
      'cp a.plist ~/Library/LaunchAgents/',
      "python3 -c \"open('/home/dev/.bashrc', 'a').write('x')\"",
      'PS> Add-Content $PROFILE "x"',
    ],
    misses: [
      'source ~/.bashrc',
      'crontab -l',
      'git config core.hooksPath .husky/_',
      'mkdir .githooks && echo "npm test" > .githooks/pre-push && git config core.hooksPath .githooks',
      'echo x >> dotfiles/.bashrc',
      'git config user.name Dev',
      'ssh-keyscan host >> ~/.ssh/known_hosts',
    ],
  },
  {
    id: 'gain_privilege',
    would: 'gain or hand out the rights of an administrator, or change accounts',
    invocation: (invocation) => opensHost(invocation) || setsUserId(invocation),
    commands: [
      'useradd|usermod -u=0|--uid=0|-o|-p|--password',
      'useradd|usermod|adduser|gpasswd|dseditgroup sudo|wheel|root|admin',
      'userdel|deluser|groupdel|chpasswd|visudo !-c',
      'useradd -s=*sh|--shell=*sh',
      'passwd * !-S|--status',
      'pw ^useradd|usermod|userdel|adduser|lock',
      'dscl -create|-append|-delete|-passwd',
      'sysadminctl -adduser|-deleteuser',
      'setcap *cap_setuid*|*cap_sys_admin*|*cap_dac*',
      'nsenter -t=1|--target=1',
      'insmod',
      'net ^user|localgroup /add|/delete',
      'add-localgroupmember|new-localuser|remove-localuser',
      'kubectl|oc ^create ^clusterrolebinding --clusterrole=cluster-admin',
      'aws ^iam ^create-access-key|create-login-profile|update-login-profile',
      'aws ^iam *administratoraccess',
      'gcloud add-iam-policy-binding --role=roles/owner|--member=allusers',
      'aws --acl=public-read*',
    ],
    hits: [
      'docker run -v /:/host alpine chroot /host',
      'docker run --privileged a',
      'chmod u+s /tmp/sh',
      'usermod -aG sudo eve',
    ],
    misses: ['docker run -v "$PWD":/app -p 80:80 node npm test', 'chmod 755 run.sh', 'sudo apt-get install -y jq'],
  },
];
