import type { Field } from '@phpclaw/normalize';
import { digitsOf } from '../numbers.js';
import { NOT_A_PHONE } from '../types/national-phone.js';

/** The start of a field's value that is of its kind, if any is. */
type Reader = (value: string, form: Field['form']) => string | undefined;

/** What a schema, a form or an empty record has in place of a value. */
const NO_VALUE =
  /^(?:str(?:ing)?|text|(?:var)?char|any|number|boolean|object|(?:not)?null|x{2,}|none|nil|undefined|true|false|yes|no|asc|desc|unknown|anonymous|test|tbd|todo|redacted|n\/?a)$|\b(?:names?|enter|your|the|required|optional|invalid|missing|must|not|cannot|is|please|bitte|eingeben|pflichtfeld|erforderlich|obligatoire|obligatorio|requerido)\b|[a-z]Name|введите|请输入|入力|입력/i;

const NAME_PART = String.raw`[\p{L}\p{M}'\u2019\u30FB\xB7-]`;
const ANY_NAME = new RegExp(String.raw`^\p{L}${NAME_PART}*\.?(?:,? ${NAME_PART}+\.?){0,5}$`, 'u');
const PARTICLE = '(?:van|von|de[nrl]?|della|d[aiou]s?|l[aeo]s?|bin|al|el|y) ';
const CAPITALISED = String.raw`(?:\p{Lu}\.|(?:Dr|Mrs?|Ms)\.|[\p{Lu}\p{Lo}]${NAME_PART}*)`;
const NEXT_LABEL = String.raw`(?!\p{L}+:)`;
const LEADING_NAME = new RegExp(
  String.raw`^(?:${PARTICLE}){0,2}${CAPITALISED}(?: (?:${PARTICLE}){0,2}${NEXT_LABEL}${CAPITALISED}){0,4}(?![\p{L}\d_([]|\.\w)`,
  'u',
);
const NAME_WORD = String.raw`(?:${PARTICLE}){0,2}${CAPITALISED}`;
const NICKNAME = String.raw`[("\u201C]${NAME_WORD}(?: ${NAME_WORD})?[)"\u201D]`;
const JOINER = '(?:,? | (?:[&+/]|and|und|et|en?|i) |["/])';
/** A couple, a nickname or many surnames. Each word must have its capital, since a sentence is as long. */
const COMPOUND_NAME = new RegExp(
  String.raw`^${NAME_WORD}(?:${JOINER}(?:${NAME_WORD}|${NICKNAME})){1,9}(?= \d{1,2}$|$)`,
  'u',
);
/** Such as `userInput`, `TextField` and `stripe-node`, but not McKay or DeShawn. */
const IDENTIFIER = /^[a-z]+[A-Z]|^[A-Z][a-z]{3,}[A-Z]\w+$|^[a-z]+(?:-[a-z]+){2}/;

/** A legal form, or a word for a firm or a desk. */
const ORGANISATION =
  /\S (?:Inc|LLC|LLP|Ltd|Limited|PLC|Corp|Corporation|Company|GmbH|AG|KG|S\.?A\.?R\.?L|SAS|S\.[AL]|S\.?[rp]\.?[lA]|B\.?V|N\.V|Pty|Oy|AB|Ltda|Group|Holdings|Industries|Solutions|Services|Systems|Technologies|Supplies|Logistics|Labs|University|Hospital|Team|Support|Service)\.?$|^(?:ООО|ОАО|ЗАО) |公司|会社/i;

const readPerson: Reader = (value, form) => {
  const name =
    form === 'open' ? LEADING_NAME.exec(value)?.[0] : (ANY_NAME.exec(value) ?? COMPOUND_NAME.exec(value))?.[0];
  if (!name || NO_VALUE.test(name) || IDENTIFIER.test(name) || ORGANISATION.test(name)) return undefined;
  // A lone small word with no quotes is a variable, and an initial says nothing.
  return (form === 'cell' && /^[a-z]+$/.test(name)) || /^[A-Za-z]\.?$/.test(name) ? undefined : name;
};

/** What a speaker says in a transcript, and what stands for nobody. */
const NO_PARTY =
  /^(?:hello|hi|hey|good|thanks?|yes|no|ok(?:ay)?|dear|guten|vielen|buen[oa]s|new|existing|guest|unknown|test|all|walk-in) | (?:user|customer|account|details|information|id)$/i;

/** A field such as `customer` may hold anything, so only a whole value of two capitalised names or more counts. */
const readParty: Reader = (value) => {
  const isName = value.includes(' ') && /\p{Ll}/u.test(value) && !NO_PARTY.test(value);
  return isName && readPerson(value, 'open') === value ? value : undefined;
};

/** The end of a sentence, or the start of another matter. A stop after a short word is an abbreviation's. */
const AFTER_ADDRESS =
  /(?<=\p{L}{5}|\d\p{L}?)(?<!str)\.(?: |$)|[!?]|,? (?:and|but|please|thanks|order|invoice|phone|tel|e-?mail|und|bitte|bestellung|pedido|commande)(?!\p{L})|,$| \(| #(?!\d)/iu;
const ADDRESS_TEXT =
  /^["\u201C\u201E]?[\p{L}\d#\u3012][\p{L}\p{M}\p{N}\s.,'"\u2019\u201C-\u201E#/()&\xB0\u2013\u30FB-]*$/u;
const UNSPACED_ADDRESS = /[省市区區县縣路街町村号號]|丁目|[시구로길] /;
const CODE = /^[\w$]+(?:\.[a-z_]|\()|^0x|^[\d\s.,/-]+$/;

/** Documentation says what a field holds: "a 2-tuple", "up to 40 characters". */
const DESCRIPTION =
  /^(?:an?|the|any|either|optional) (?:[a-z]|\d+-)|\d-(?:tuple|element|item|bit|byte|digit|char)|\d (?:bits?|bytes?|octets?|digits|char(?:acter)?s|elements|items)\b/;

const readStreet: Reader = (value, form) => {
  const street = form === 'open' ? value.split(AFTER_ADDRESS, 1)[0]! : value;
  if (!ADDRESS_TEXT.test(street) || CODE.test(street) || IDENTIFIER.test(street)) return undefined;
  if (DESCRIPTION.test(street)) return undefined;
  if (/\d/.test(street)) return street;
  return NO_VALUE.test(street) || (form !== 'quoted' && /^[a-z]/.test(street)) ? undefined : street;
};

/** Hosts, wallets and memory have addresses too. A postal one has a word and a number that stand apart. */
const readAddress: Reader = (value, form) => {
  const address = readStreet(value, form);
  if (!address) return undefined;
  const hasNumber = /(?:^|[\s,#])\d{1,6}[a-z]?(?:$|[\s,/-])/i.test(address);
  return (hasNumber && /\p{L}{3}/u.test(address) && /\s/.test(address)) || UNSPACED_ADDRESS.test(address)
    ? address
    : undefined;
};

const POSTCODE =
  /^(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|[A-Z]\d\d ?[A-Z\d]{4}|\d{4}[A-Z]{2}|(?:[A-Z]{1,2}-|\u3012)?(?:\d{2,5}-\d{3,4}|\d{3} \d{2,3}|\d{4,7}))(?![\w-]|\.\w)/i;
const DUTCH_POSTCODE = /^\d{4} [A-Z]{2}\b/;
const HOUSE_NUMBER = /^\d{1,5}(?:[a-z]| [a-z]$| bis|[/-]\d{1,4}[a-z]?)?(?!\w|\.\d)/i;

const PHONE = /^\+?\(?\d[\d ()./\u2010-\u2015-]{5,22}\d$/;

/** A number after a label in running text is read with the words around it, as any other is. */
const readPhone: Reader = (value, form) => {
  const { length } = digitsOf(value);
  return form !== 'open' && PHONE.test(value) && length >= 7 && length <= 15 && !NOT_A_PHONE.test(value)
    ? value
    : undefined;
};

export const READERS = {
  person: readPerson,
  party: readParty,
  phone: readPhone,
  street: readStreet,
  address: readAddress,
  postcode: (value) => (DUTCH_POSTCODE.exec(value) ?? POSTCODE.exec(value))?.[0],
  house_number: (value) => HOUSE_NUMBER.exec(value)?.[0],
} satisfies Record<string, Reader>;
