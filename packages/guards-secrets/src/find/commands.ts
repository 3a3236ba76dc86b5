import { readValue } from '../read-value.js';
import type { Reading } from '../reading.js';
import { isPlaceholder, looksSecret } from '../values.js';

/** The flags that take a password, each with the commands in which it does. Elsewhere `-p` is a port or a path. */
const FLAGS: [flag: string, commands: string][] = [
  [String.raw`-p(?=\S)`, String.raw`mysql\w{0,8}|mariadb(?:-\w{1,8})?|7za?|(?:un)?rar`],
  ['-p ', String.raw`sshpass|mongo\w{0,8}|(?:docker|podman|registry|az|oc|cf) login`],
  ['-P ', String.raw`sqlcmd|bcp|mosquitto_[ps]ub|(?:un)?zip|ipmitool`],
  ['-a ', '(?:redis|valkey)-cli'],
  ['-w ', String.raw`ldap\w{3,8}`],
];
const BETWEEN = String.raw`(?:[^\n|;&]|\\\r?\n|\n(?= {0,16}- (?:-|\w{1,16}\r?\n))){0,96}`;

export const COMMANDS = FLAGS.map(([, commands]) => commands).join('|');

const BEFORE_PASSWORD = new RegExp(
  [
    ...FLAGS.map(([flag, commands]) => String.raw` ${flag}(?<=\b(?:${commands})(?=\s)${BETWEEN} -\w ?)`),
    String.raw` (?:-[uU] ?|--(?:proxy-)?user[ =])(?=["']?[\w.@+\\-]{0,64}:(?!//))`,
    String.raw` -pass(?:in|out)? pass:`,
  ].join('|'),
  'g',
);
const NEXT_ITEM = String.raw`["'],\s{0,16}`;
/** The same flags in a list of arguments: `["mysql", "-pVALUE"]` and `["sshpass", "-p", "VALUE"]`. */
const IN_LIST = new RegExp(
  FLAGS.map(([flag, commands]) => {
    const program = commands.replace(' ', `${NEXT_ITEM}["']`);
    const toValue = flag.endsWith(' ') ? `${NEXT_ITEM}(?=["'][^-])` : `(?!["'])`;
    return String.raw`["']${flag.slice(0, 2)}(?<=\b(?:${program})["'],[^\];]{0,80}["']-\w)${toValue}`;
  }).join('|'),
  'g',
);
const IN_SQL = /IDENTIFIED (?:WITH \w{1,30} )?BY (?=['"])/gi;
const SHORTEST = 6;

/** Dashes are rare, so stepping from one to the next is faster than a regular expression. */
export function hasFlag(text: string, after: string = ` "'`): boolean {
  for (let at = text.indexOf('-'); at >= 0; at = text.indexOf('-', at + 1))
    if (at > 0 && after.includes(text[at - 1]!) && /[A-Za-z-]/.test(text.charAt(at + 1))) return true;
  return false;
}

/** Passwords on command lines. Those after a flag such as `--password` are found by its name. */
export function findInCommands(reading: Reading): void {
  const { text } = reading;
  if (hasFlag(text, ' ')) findAfter(reading, BEFORE_PASSWORD);
  if (hasFlag(text, `"'`)) findAfter(reading, IN_LIST);
  if (text.includes('BY ') || text.includes("by '")) findAfter(reading, IN_SQL);
}

function findAfter(reading: Reading, pattern: RegExp): void {
  for (let flag, from = 0; (flag = reading.at(pattern, from));) {
    const { start, end, text: value, isQuoted } = readValue(reading, flag.index + flag[0].length, 'word');
    const user = /^ -(?:[uU]|-)/.test(flag[0]) ? value.indexOf(':') + 1 : 0;
    const password = value.slice(user);
    // After a flag that can mean nothing else, an ordinary word is a password too.
    const isPassword =
      user > 0
        ? looksSecret(password, SHORTEST)
        : password.length >= SHORTEST && !isStandIn(password) && (isQuoted || !password.startsWith('-'));
    if (isPassword) reading.report('command_password', start + user, end);
    from = end;
  }
}

export const isStandIn = (value: string): boolean =>
  isPlaceholder(value) || /^\d+(?::\d+)?$|^[a-z_-]*(?:pass(?:word|wd)?|secret)$/i.test(value);
