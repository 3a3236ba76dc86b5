import { readValue } from '../read-value.js';
import type { Reading } from '../reading.js';
import { looksChosen, looksSecret } from '../values.js';

/** Functions that take a password by its place, after a user's name. */
const TAKES_SECOND = String.raw`[.>](?:[lL]ogin|authenticate|simple_bind_s)|oci_p?connect|(?:cx_Oracle|oracledb)\.connect`;
const TAKES_THIRD = String.raw`(?:mysqli?|odbc|mssql|db2)_p?connect|[.>](?:real_)?connect|getConnection|mysqli|PDO|Sequelize|FTP(?:_TLS)?|ftp_login|ldap_bind|imap_open|PlainAuth`;
/** The bracket comes first, since it is rarer than the start of a word. */
const CALL = new RegExp(String.raw`\((?<=(?:(${TAKES_SECOND})|${TAKES_THIRD})\()`, 'g');

const STRING = String.raw`"[^"\n]*"|'[^'\n]*'`;
const ARGUMENT = String.raw`\s*(?:${STRING}|[\w$.:>-]+),`;
const TO_SECOND = new RegExp(String.raw`^${ARGUMENT}\s*(?=["'])`);
const TO_THIRD = new RegExp(String.raw`^${ARGUMENT}${ARGUMENT}\s*(?=["'])`);
const STRINGS = new RegExp(`${STRING}|["'].{0,400}$`, 'g');
const LONGEST_ARGUMENTS = 400;
const SHORTEST = 8;
const HOST_OR_ADDRESS = /^[a-z\d-]+(?:\.[a-z\d-]+)+$|^\d+$|[:/=]\w.*[:/=]|^[a-z]+[-_]/;

export const mayHoldCall = (text: string): boolean => text.includes('(') && text.search(CALL) >= 0;

/** Passwords that are passed by position, as in `mysqli_connect('db', 'root', 'VALUE')`. */
export function findInCalls(reading: Reading): void {
  for (let call, from = 0; (call = reading.at(CALL, from));) {
    from = call.index + 1;
    const written = reading.text.slice(from, from + LONGEST_ARGUMENTS);
    const earlier = (call[1] ? TO_SECOND : TO_THIRD).exec(written)?.[0];
    if (earlier === undefined) {
      const isOpen = written.length < LONGEST_ARGUMENTS && !written.replace(STRINGS, '').includes(')');
      if (isOpen) reading.hold(call.index);
      continue;
    }
    const { start, end, text } = readValue(reading, from + earlier.length, 'field');
    reading.hold(call.index, end + 1);
    if ((looksChosen(text) || looksSecret(text, SHORTEST)) && !HOST_OR_ADDRESS.test(text))
      reading.report('named_secret', start, end);
  }
}
