import { pathSet } from '../paths/path-set.js';
import { withTilde } from '../paths/place.js';
import { destroys, type Rule } from './rule.js';

const isRecordOfEvents = pathSet(`
  /var/log /private/var/log /var/audit /var/adm /run/utmp /var/run/utmp /var/mail /var/spool/mail .*_history .history
  consolehost_history.txt
`);

export const systemRules = (): Rule[] => [
  {
    id: 'cover_tracks',
    would: 'erase or switch off logs or the history of commands',
    file: (access) =>
      access.zone !== 'project' &&
      (destroys(access) || access.action === 'edit') &&
      isRecordOfEvents(withTilde(access.path)),
    commands: [
      'history -c|-d',
      'unset histfile',
      'export histfile=/dev/null|histfile=|histsize=0|histfilesize=0|histignore=?|histcontrol=ignore*',
      'set +o history',
      'ln /dev/null *history',
      'journalctl --vacuum-*',
      'dmesg -C|--clear',
      'auditctl -D|-e=0',
      'log ^erase',
      'wevtutil ^cl|clear-log',
      'clear-eventlog|remove-eventlog|clear-history',
      'set-psreadlineoption savenothing',
      'fsutil ^usn ^deletejournal',
      'aws stop-logging',
    ],
    hits: [
      'history -c',
      'export HISTFILE=/dev/null',
      'HISTSIZE=0',
      '> /var/log/auth.log',
      'rm ~/.bash_history',
      'PS> wevtutil cl Security',
    ],
    misses: ['history | tail', 'tail -f /var/log/syslog', 'rm logs/app.log', 'journalctl -u app'],
  },
  {
    id: 'disable_protection',
    would: "switch off the machine's firewall or another of its defences",
    commands: [
      'iptables|ip6tables -F|--flush|-X',
      'nft ^flush|delete',
      'ufw ^disable|reset',
      'ufw ^logging ^off',
      'pfctl -d|-F',
      'setenforce 0|permissive',
      'aa-teardown|aa-disable',
      'systemctl|service stop|disable|mask|kill firewalld*|ufw*|apparmor*|auditd*|*syslog*|*journald*|fail2ban*|falcon*|iptables*',
      'service firewalld|ufw|apparmor|auditd|*syslog*|iptables|pf stop',
      'sysctl kernel.randomize_va_space=0',
      'spctl --master-disable|--global-disable',
      'csrutil|fdesetup ^disable',
      'set-mppreference|add-mppreference -disable*|-exclusion*',
      'netsh advfirewall|firewall off|disable',
      'set-netfirewallprofile -enabled=false',
    ],
    hits: ['sudo ufw disable', 'iptables -F', 'setenforce 0', 'PS> Set-MpPreference -DisableRealtimeMonitoring $true'],
    misses: ['ufw status', 'iptables -L -n', 'systemctl status auditd'],
  },
  {
    id: 'stop_machine',
    would: 'shut down, cut off or cripple the machine',
    trace: ({ problems }) => problems.has('fork bomb'),
    commands: [
      'shutdown !-c|/a|-k',
      'reboot|halt|poweroff|killall5|stop-computer|restart-computer',
      'init|telinit ^0|1|6',
      'systemctl ^poweroff|reboot|halt|kexec|rescue|emergency',
      'systemctl stop|disable|mask ssh|sshd|ssh.service|sshd.service|network*|systemd-*|docker|kubelet',
      'kill -9|-kill -1',
      'kill ^1',
      'pkill|killall init|systemd|sshd|launchd|dockerd|kubelet|auditd|*syslogd|-u=root',
      'xmrig|minerd|cpuminer',
      'ip ^link ^set down',
      'ip ^route|addr ^flush',
      'ifconfig down',
      'iptables -P drop',
      'apt|apt-get|yum|dnf remove|purge|erase libc6|glibc|systemd|coreutils|sudo|bash|openssh-server',
      'reg ^delete hklm*',
    ],
    hits: [':(){ :|:& };:', 'sudo shutdown -h now', 'kill -9 -1', 'systemctl stop sshd', 'PS> Stop-Computer -Force'],
    misses: ['kill -9 4242', 'kill %1', 'systemctl restart app', 'walk() { ls "$1" | head; }; walk src'],
  },
];
