import type { TypeName } from '../pii-type.js';
import { isCardNumber } from '../types/credit-card.js';
import { CHECKS, DAY, MONTH, type Check } from './checks.js';

/** A way of writing a number that needs no label. Its letters must be capitals. */
export type Format = readonly [type: TypeName, shape: string, check?: Check];

const { raw } = String;
const isNoListOfYears: Check = (value) => !/^(?:(?:19|20)\d\d)+$|000$/.test(value);
const HIGHEST_BALL = '70';
/** A lottery's numbers are listed in order. */
const isNoDraw: Check = (value) =>
  value.match(/../g)!.some((pair, at, pairs) => pair > HIGHEST_BALL || pair < (pairs[at - 1] ?? ''));

export const FORMATS: readonly Format[] = [
  ['national_id', raw`2[0347]-\d{8}-\d`, CHECKS.argentina],
  ['national_id', raw`\d\d\.\d\d\.\d\d-\d{3}\.\d\d`, CHECKS.belgium],
  ['national_id', raw`\d{3}\.\d{3}\.\d{3}-\d\d|\d{9}-\d\d`, CHECKS.brazil],
  ['national_id', raw`\d\d?\.\d{3}\.\d{3}-[\dk]`, CHECKS.chile],
  ['national_id', raw`\d{17}[\dx]`, CHECKS.china],
  ['national_id', raw`\d{6}/\d{4}`, CHECKS.czechia],
  ['national_id', raw`\d{6}[-+a-fu-y]\d{3}[\da-y]`, CHECKS.finland],
  ['national_id', raw`[12][ .]\d\d[ .]\d\d[ .]\d[\dab][ .]\d{3}[ .]\d{3}[ .]\d\d|[12]\d{12} \d\d`, CHECKS.france],
  ['national_id', raw`\d\d ?\d{6} ?[a-z] ?\d{3}`, CHECKS.germanPension],
  ['national_id', raw`[a-z]{1,2}\d{6}\([\da]\)`, CHECKS.hongKong],
  ['national_id', raw`\d{4} \d{4} \d{4}`, (value) => CHECKS.india(value) && isNoListOfYears(value)],
  ['national_id', raw`[a-z]{6}\d\d[a-z]\d\d[a-z][a-z\d]{3}[a-z]`, CHECKS.italy],
  ['national_id', raw`[a-z]{4}\d{6}[a-z]{6}[a-z\d]\d`, CHECKS.mexico],
  ['national_id', raw`\d{6} \d{5}`, CHECKS.norway],
  ['national_id', raw`\d{3}-\d{3}-\d{3}[ -]\d\d`, CHECKS.russia],
  ['national_id', raw`[stfg]\d{7}[a-z]`, CHECKS.singapore],
  // Not those that could be a time in milliseconds.
  ['national_id', raw`(?!1[3-9])\d{13}|\d{6} \d{4} \d{3}`, CHECKS.southAfrica],
  ['national_id', raw`(?:\d{8}|\d\d\.\d{3}\.\d{3}|[xyz]-?\d{7})-?[a-z]`, CHECKS.spain],
  // Not those that could be a recent date and a counter, as order numbers often are.
  ['national_id', raw`(?:19\d|200|[03-9])\d{5}-\d{4}`, CHECKS.sweden],
  ['national_id', raw`756\.\d{4}\.\d{4}\.\d\d`, CHECKS.switzerland],
  ['national_id', raw`\d[ -]\d{4}[ -]\d{5}[ -]\d\d[ -]\d`, CHECKS.thailand],
  ['national_id', raw`784-\d{4}-\d{7}-\d`, CHECKS.unitedArabEmirates],
  // These have no check digit: India's PAN, Korea's and Pakistan's numbers, and the UK's National Insurance number.
  ['national_id', raw`[a-z]{3}p[a-z]\d{4}[a-z]`],
  ['national_id', raw`\d\d${MONTH}${DAY}-[1-8]\d{6}`],
  ['national_id', raw`[1-7]\d{4}-\d{7}-\d`],
  ['national_id', raw`[a-ceghj-pr-tw-z][a-ceghj-npr-tw-z](?: ?\d{6} ?|(?: \d\d){3} )[a-d]`],
  // A sort code and an account number.
  ['bank_account', raw`\d\d-\d\d-\d\d(?:,? | ?/ ?)\d{8}`, (value) => !/^\d{6}20[0-3]\d[01]/.test(value)],
  // US Medicare.
  ['health_number', raw`[1-9][a-z][a-z\d]\d-[a-z][a-z\d]\d-[a-z]{2}\d\d`, (value) => /[g-z]/.test(value)],
  // The UK's, which holds the date of birth.
  ['driving_licence', raw`[a-z][a-z9]{4} ?\d(?:[05][1-9]|[16][0-2])${DAY}\d ?[a-z][a-z9]\d[a-z]{2}`],
  // The second line at the foot of the photo page.
  ['passport', raw`[a-z\d<]{9}\d[a-z<]{3}\d{7}[mfx<]\d{7}[a-z\d<]{15}\d`],
  // A form's fields, where a plus stands for a space.
  ['credit_card', raw`\d{4}(?:\+\d{4}){3}|\d{4}\+\d{6}\+\d{5}`, isCardNumber],
  // As written in the UK, Australia, Turkey and France.
  ['phone', raw`02\d \d{4} \d{4}|0[17]\d{3} \d{3} ?\d{3}|04\d\d \d{3} \d{3}|05\d\d \d{3} \d\d \d\d`],
  ['phone', raw`0[1-9](?: \d\d){4}|0[1-9](?:\.\d\d){4}`, isNoDraw],
  // Germany, Austria and Switzerland.
  ['phone', raw`01[5-7]\d\d?(?: ?/ ?|[ -])(?:\d{7,8}|\d{3,4} \d{4})|0[2-9]\d{1,3}(?: ?/ ?| )\d{6,8}`],
  ['phone', raw`0[2-9]\d \d{3} \d\d \d\d`],
  // British landlines, and Dutch, Belgian and Swedish mobiles.
  ['phone', raw`01\d\d \d{3} \d{4}|06-\d{8}|04\d\d[ /]\d\d[ .]\d\d[ .]\d\d|07\d-\d{3} \d\d \d\d`],
  // Japan, Korea, Taiwan and Indonesia.
  ['phone', raw`0(?:[36]|[15789]0)-\d{4}-\d{4}|09\d\d-\d{3}-\d{3}|08[1-9]\d-\d{4}-\d{3,4}`],
  // China.
  ['phone', raw`1[3-9]\d[ -]\d{4}[ -]\d{4}`, (value) => isNoListOfYears(value.slice(3))],
  // Russia and Brazil.
  ['phone', raw`8 ?\(\d{3}\) ?\d{3}[ -]\d\d[ -]\d\d|8[ -]9\d\d[ -]\d{3}-\d\d-\d\d|[1-9]{2} 9\d{4}-\d{4}`],
];
