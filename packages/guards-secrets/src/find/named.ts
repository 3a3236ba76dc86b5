import { Cue, fieldKind, findCells, type Field } from '@phpclaw/normalize';
import { NAME, ROOTS, SHORTEST_PASSWORD, shortestUnder } from '../names.js';
import { readValue, type Ending, type Value } from '../read-value.js';
import type { Reading } from '../reading.js';
import { isCode, isJoinedPassphrase, isPassphrase, isWordList, looksChosen, looksSecret } from '../values.js';

/** What joins a name to its value. With `after`, the text up to the end of the name must match that too. */
type Link = { pattern: RegExp; after?: RegExp; ending?: Ending; isPassword?: true };

const QUOTED = String.raw`(?=[bru@]?["'\x60])`;
const SPACE = String.raw`[ \t]{0,24}`;
/** A line break may be followed by a line number or the sign of a diff. */
const GAP = String.raw`\s{0,24}(?:\d{1,6}[\t:\u2192]\s{0,24}|[+-]\s{1,24})?`;
const link = (source: string): RegExp => new RegExp(source, 'y');

/** API_KEY: &str = "…", var apiKey string = "…", password[] = "…" */
const TYPED = link(String.raw`(?:\??: ?[A-Za-z&][\w&'<>[\]|?. ]{1,30}?| string|\[\d{0,4}\]) ?= ?${QUOTED}`);

const LINKS: Link[] = [
  // password = """ or TOKEN = (, with the value on the next line
  { pattern: link(String.raw` ?= ?(?:(?:"{3}|'{3})\r?\n|\(\r?\n${SPACE}${QUOTED})`) },
  // ["--password", "…"], and the same list in YAML
  {
    pattern: link(String.raw`["'],${GAP}(?=["'][^-])|["']?\r?\n${SPACE}- (?!["']?-)`),
    after: /(?:["']|- )--[a-zA-Z-]+$/,
  },
  // auth=("user", "…"), HTTPBasicAuth("user", "…")
  {
    pattern: link(String.raw`(?: ?= ?)?\((?:["'][^"'\n]{1,48}["']|\w{1,32}), ?${QUOTED}`),
    after: /(?:\bauth|(?:Basic|Digest)Auth|Credentials?)$/,
    isPassword: true,
  },
  // getByLabel('Password').fill('…')
  { pattern: link(String.raw`["'](?:, exact: true)? ?\}?\)\.(?:fill|type|send_?[kK]eys|setValue)\(${QUOTED}`) },
  // fill('#password', '…'), getElementById('password').value = '…'
  {
    pattern: link(String.raw`\]?["'], ?${QUOTED}`),
    after: /\.(?:fill|type|setValue)\(["'][\w#.[= -]{1,48}$/,
  },
  { pattern: link(String.raw`\]?["']\)\.(?:value ?= ?|val\()${QUOTED}`) },
  // ${PASSWORD:=…}
  { pattern: /:(?==)/y, after: /\$\{\w+$/ },
  // PASSWORD=…, ?token=…
  { pattern: /=(?![=>])/y, after: /[?&][\w.-]*$/, ending: 'query' },
  { pattern: /=(?![=>])/y, after: /(?:(?<![\w.$])[A-Z][A-Z\d_]*|(?<!\S)--?[\w.-]+|(?:^|\n)[\w.-]+)$/, ending: 'word' },
  // "password": …, env["TOKEN"] = …, secret => …, and a YAML block
  {
    pattern: link(
      String.raw`(?:["'\x60]|\*\*)?\]?${SPACE}(?:=>|:=|\?=|:\*\*(?= )|[:=](?![:=]))${SPACE}(?:[|>]-?\r?\n${SPACE}|\r?\n${SPACE}${QUOTED}(?<=[:=]\s*))?`,
    ),
  },
  // name: DB_PASSWORD, value: …; key="ApiKey" value="…"
  {
    pattern: link(
      String.raw`["']?,?${GAP}(?:"Type": ?"\w{1,12}",${GAP})?["']?(?:Parameter)?[vV]alue["']? {0,8}[:=] {0,8}`,
    ),
  },
  // <key>Password</key><string>…
  { pattern: link(String.raw`</\w{1,12}>${GAP}<(?:[vV]alue|string)>`), ending: 'word' },
  // <password>…, <string name="api_key">…
  {
    pattern: link(String.raw`(?:"|(?: [\w:]{1,16}="[^"<>\n]{0,104}")?)>\s{0,24}(?:<!\[CDATA\[)?(?!<[/\w])`),
    after: /<(?:[\w:.-]*|\w+ (?:name|key)="[\w:.-]*)$/,
    ending: 'word',
  },
  // define('DB_PASSWORD', '…'), setPassword("…"), #define API_KEY "…", PASSWORD '…'
  { pattern: link(String.raw`["'], ?${QUOTED}`), after: /\(\s?["'][\w.-]*$/ },
  { pattern: link(String.raw`\(${QUOTED}`), after: /(?:\.(?!pass$)|\b(?:set|with))\w*$/i },
  { pattern: link(String.raw`[ \t]{1,24}${QUOTED}`), after: /(?:[A-Z]{4}|_[A-Za-z\d]+)$/ },
  // env.API_KEY || '…'
  { pattern: link(String.raw`(?:["'][\])])? (?:\|\||\?\?|or) ${QUOTED}`) },
  // --password …, ENV API_KEY …, aws configure set aws_secret_access_key …, and a netrc file
  {
    pattern: /[ \t]{1,8}(?![-<])/y,
    after:
      /(?:(?<!\S)--?[a-zA-Z-]+|\b(?:ENV|setx|setenv|set(?: -[gxU]+)?) +[\w/.:-]+|\b(?:requirepass|masterauth)|\b(?:login|machine|user)\s+\S+\s+password)$/,
    ending: 'word',
  },
];

/** Further back than this, nothing tells what kind of name it is. */
const CONTEXT = 64;
const REREAD_LIMIT = 64;
const LONGEST_NAME = 32;
const ROOT = new Cue(ROOTS.split('|'));
const WORD_WITH_ROOT = new RegExp(String.raw`(?:${ROOTS})[\w-]*`, 'iy');
/** In prose, a plain word or a stop comes next. */
const MAY_LINK = /(?![,.]| (?!string |or |value\b)[a-z]+[,.]? )/y;
const ENDS_IN_NAME = new RegExp(`${NAME}$`, 'i');
const SCHEME = /^(?:Bearer|Basic|[Tt]oken|ApiKey|Bot) /;
const SCHEME_HERE = /["'`]?(?:Bearer|Basic|[Tt]oken|ApiKey|Bot) /y;

/** A line of an environment file, whose value is never code. */
const VARIABLE = /(?:^|\n|export )[A-Z][A-Z\d_]*$/;
const SHORTEST_IN_VARIABLE = 12;

function isSecret({ text, isQuoted }: Value, ending: Ending, shortest: number): boolean {
  const isPassword = shortest <= SHORTEST_IN_VARIABLE;
  if (isPassword && isQuoted && isWordList(text)) return true;
  if (
    shortest <= SHORTEST_PASSWORD &&
    (isQuoted || ending === 'word') &&
    looksChosen(text) &&
    !/^[a-z]+\.[a-z]/.test(text)
  )
    return true;
  // A quoted password in an environment file or a command is no label, whatever its words.
  if (isQuoted && ending === 'word' && isPassword && isPassphrase(text)) return true;
  if (ending === 'word' && shortest <= SHORTEST_PASSWORD && isJoinedPassphrase(text)) return true;
  const isLiteral = isQuoted || (ending !== 'field' && !/^[\w.$]{4,}[([]/.test(text));
  return looksSecret(text, shortest) && (isLiteral || !isCode(text));
}

/** Reads the value that starts here, and gives the offset from which to look for the next name. */
function readAt(reading: Reading, from: number, ending: Ending, shortest: number): number {
  const value = readValue(reading, from + (reading.at(SCHEME_HERE, from)?.[0].length ?? 0), ending);
  if (!isSecret(value, ending, shortest)) return value.isQuoted ? 0 : value.end - REREAD_LIMIT;
  reading.report('named_secret', value.start, value.end);
  return value.end;
}

function readAfter(reading: Reading, name: string, nameEnd: number): number {
  const lead = reading.before(nameEnd, CONTEXT);
  let shortest = shortestUnder(name, lead.slice(0, -name.length));
  if (shortest === undefined) return nameEnd;
  if (name.includes('SECRET') && reading.text[nameEnd] === '=' && VARIABLE.test(lead)) shortest = SHORTEST_IN_VARIABLE;
  const type = reading.at(TYPED, nameEnd)?.[0];
  if (type) readAt(reading, nameEnd + type.length, 'field', shortest);
  for (const { pattern, after, ending = 'field', isPassword } of LINKS) {
    const joint = reading.at(pattern, nameEnd)?.[0];
    if (joint !== undefined && after?.test(lead) !== false)
      return Math.max(
        nameEnd,
        readAt(reading, nameEnd + joint.length, ending, isPassword ? SHORTEST_PASSWORD : shortest),
      );
  }
  return nameEnd;
}

/** Values under a name that says that they are secret. */
export function findNamed(reading: Reading): void {
  const roots = ROOT.in(reading.text);
  for (let word, from = 0; (word = roots.next(WORD_WITH_ROOT, from));) {
    from = word.index + word[0].length;
    reading.namesSecret ||= shortestByEnding(reading.before(from, LONGEST_NAME)) !== undefined;
    const name = reading.at(MAY_LINK, from) && ENDS_IN_NAME.exec(reading.before(from, LONGEST_NAME))?.[0];
    if (name) from = readAfter(reading, name, from);
  }
}

function shortestByEnding(field: string): number | undefined {
  const key = field.slice(-CONTEXT).replaceAll(' ', '_');
  const name = ENDS_IN_NAME.exec(key)?.[0];
  return name === undefined ? undefined : shortestUnder(name, key.slice(0, -name.length));
}

/** How long a secret in a field of this name must be, or `undefined` if the field holds none. */
export function shortestIn(field: string): number | undefined {
  if (ENDS_IN_NAME.test(field.slice(-CONTEXT).replaceAll(' ', '_'))) return shortestByEnding(field);
  return fieldKind(field) === 'password' ? SHORTEST_PASSWORD : undefined;
}

export function judgeField(reading: Reading, { name, start: from, end }: Omit<Field, 'form'>): void {
  const shortest = shortestIn(name);
  if (!shortest) return;
  const start = from + (SCHEME.exec(reading.text.slice(from, end))?.[0].length ?? 0);
  const text = reading.text.slice(start, end);
  if (!text.includes('\n') && isSecret({ start, end, text, isQuoted: true }, 'field', shortest))
    reading.report('named_secret', start, end);
}

/** The whole text, if it is the value of a property with such a name. */
export function findInField(reading: Reading, name: string): void {
  judgeField(reading, { name, start: 0, end: reading.text.trimEnd().length });
}

/** The cells of a table's column, and the controls of a form, with such a name. */
export function findInCells(reading: Reading): void {
  for (const cell of findCells(reading.text, (name) => shortestIn(name) !== undefined)) {
    const value = reading.text.slice(cell.start, cell.end);
    // Lines of arguments look like a table, and their cells are code.
    if (cell.form === 'quoted' || !(isCode(value) || /[:=] /.test(value))) judgeField(reading, cell);
  }
}
