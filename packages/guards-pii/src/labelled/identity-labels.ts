import { PHONE_WORDS } from '@phpclaw/normalize';
import { CHECKS, STRICT_CHECKS, type Check } from '../national/checks.js';
import type { Label } from './label.js';
import { code, digits, identifier, shortCode, type Reader } from './read-code.js';
import { date } from './read-date.js';

const passing = (...checks: Check[]): Reader => code(18, (value) => checks.some((check) => check(value)));

const SSN = 'ssn, s s n, ss no, ss number, social security, my social';
const OF_A_THING =
  /(?:order|product|item|transaction|ticket|case|session|request|job|task|device|user|customer|account|booking|tracking|vehicle|employee|student|project|file|invoice)[ _]?(?:id|doc)[^\d]*$/;

/** Dates of birth, and the numbers by which a person is known or reached. */
export const IDENTITY_LABELS: readonly Label[] = [
  {
    type: 'date_of_birth',
    read: date,
    loose: true,
    names: `dob, d o b, date of birth, birth date, birthdate, born, geburtsdatum, geboren, geb, geboortedatum,
      date de naissance, né le, née le, fecha de nacimiento, fecha nacimiento, f nacimiento, fecha de nac, nacido, nacida,
      nací, nació, data de nascimento, data nascimento, nascimento, nascido, nascida, nasci, data di nascita, nato il,
      nata il, nato a, nata a, data urodzenia, urodzony, urodzona, urodziłem, urodziłam, datum narození, dátum narodenia,
      narozen*, születési dátum*, születési idő*, data nașterii, datum rođenja, födelsedatum*, född, fødselsdato*, født,
      syntymäaika*, doğum tarihi*, tanggal lahir, tgl lahir, tarikh lahir, ngày sinh, sinh ngày, ημερομηνία γέννησης,
      дата рождения, дату рождения, родился, родилась, дата народження, 出生日期, 出生年月日, 出生于, 出生於, 生于, 生年月日, 생년월일,
      تاريخ الميلاد, تاريخ ميلادي, تاریخ تولد, תאריך לידה, जन्म तिथि, जन्मतिथि, जन्म तारीख, วันเกิด, วันเดือนปีเกิด`,
  },
  {
    type: 'date_of_birth',
    read: date,
    names: `birthday, bday, b day, birth, geburtstag, anniversaire, cumpleaños, aniversário, compleanno, verjaardag,
      день рождения, 生日, 誕生日, 생일`,
  },
  {
    type: 'date_of_birth',
    read: date,
    trails: true,
    names: 'geboren, doğumlu*, года рождения, г р, 生まれ, 出生',
  },
  {
    type: 'passport',
    read: identifier(12),
    names: `passport*, ppt no, reisepass*, passnummer*, pass nr, passeport*, pasaport*, passaport*, paspoort*, paszport*,
      paspor, číslo pasu, cestovní pas, útlevél*, passin numero, hộ chiếu, διαβατήρι*, паспорт*, загранпаспорт*, 护照, 護照,
      パスポート, 旅券, 여권, جواز السفر, جواز سفر, رقم الجواز, گذرنامه, דרכון, पासपोर्ट, หนังสือเดินทาง, พาสปอร์ต`,
  },
  {
    type: 'driving_licence',
    read: identifier(20),
    loose: true,
    names: `driving licen*, driver licen*, drivers licen*, driver s licen*, drivers lic, driver s lic, driving permit,
      learner s permit, provisional licence, driver number, dvla, dln, dl no, dl number, my dl, führerschein*,
      fuehrerschein*, permis de conduire, numéro de permis, licencia de conducir, licencia de manejo, licencia de conducción,
      permiso de conducir, carnet de conducir, carné de conducir, carta de condução, carteira de motorista,
      carteira de habilitação, cnh, patente di guida, mia patente, numero patente, numero di patente, rijbewijs*, prawo jazdy,
      prawa jazdy, řidičský průkaz, řidičského průkazu, körkort*, kørekort*, førerkort*, ajokort*, ehliyet*, sürücü belge*,
      giấy phép lái xe, водительское удостоверение, водительского удостоверения, водительские права, посвідчення водія,
      驾驶证, 驾照, 駕照, 駕駛執照, 免許証, 運転免許, 운전면허, رخصة القيادة, رخصة قيادة, רישיון נהיגה, ड्राइविंग लाइसेंस, ใบขับขี่`,
  },
  {
    type: 'driving_licence',
    read: identifier(20),
    names: 'licence no, licence number, license no, license number, my licence, my license',
    unless: /software|product|business|trade|contractor|\btv\b|plate|key|activat|subscri/,
  },
  {
    type: 'driving_licence',
    read: code(20, (value) => /^[a-z]{0,5}\d{6}/.test(value)),
    names: 'dl',
    onlyIf: /(?:^|[ (])dl ?[:#] ?#?$/,
  },
  {
    type: 'health_number',
    read: identifier(20),
    names: `nhs, chi number, medicare, medicaid, mbi, mrn, medical record, patient id, patient number, patient no,
      hospital number, health card, health number, health id, health insurance, health plan id, healthcare number,
      insurance id, insurance member id, ohip, ramq, phn, nhi, ihi, ehic, ghic, abha, krankenversichertennummer,
      krankenversicherungsnummer, versichertennummer, kvnr, carte vitale, assurance maladie, tarjeta sanitaria, nhc, cipa,
      historia clínica, tessera sanitaria, cartão sus, cartão do sus, cartão nacional de saúde, número de utente, zorgpas,
      taj szám*, αμκα, полис омс, полиса омс, 医保卡, 医保号, 健保卡, 保険証, 被保険者番号, 건강보험, التأمين الصحي`,
  },
  {
    type: 'health_number',
    read: identifier(20),
    names: 'member id, member number, subscriber id, policy number',
    near: /health|medical|dental|patient|prescription|pharmac|aetna|cigna|humana|kaiser|blue (?:cross|shield)/,
  },
  { type: 'ssn', read: digits(9, 9), loose: true, names: SSN },
  { type: 'ssn', read: digits(9, 9), names: 'ss', onlyIf: /ss ?[#:] ?$/ },
  {
    type: 'ssn',
    read: shortCode(4, 4),
    names: SSN,
    near: /ssn|last (?:4|four)|end(?:s|ing)/,
    unless: /(?:for|from) $/,
  },
  {
    type: 'national_id',
    read: identifier(20),
    loose: true,
    names: `national insurance, ni number, ni no, social insurance, tax file number, national id, national identity,
      national identification, national number, identity card, identity number, personal identity, pps number, pps no, ppsn,
      ird number, emirates id, aadhaar, aadhar, adhaar, pan card, nric, mykad, hkid, cnic, iqama, steuer id,
      steueridentifikationsnummer, steuerliche identifikationsnummer, steuernummer, sozialversicherungsnummer,
      rentenversicherungsnummer, sv nummer, svnr, personalausweis*, ausweisnummer, ahv nummer, ahv nr, numéro avs,
      numéro de sécurité sociale, n de sécurité sociale, numéro de sécu, numéro fiscal, carte d identité, assurance sociale,
      registre national, rijksregisternummer, burgerservicenummer, sofinummer, codice fiscale, carta d identità,
      documento de identidad, número de seguridad social, número de la seguridad social, número de seguro social, curp,
      cartão de cidadão, número de contribuinte, pesel*, dowód osobisty, dowodu osobistego, numer dowodu, rodné číslo,
      személyi szám*, személyi igazolvány*, cod numeric personal, personnummer*, personnr, fødselsnummer*, cpr nummer*,
      cpr nr, cpr number, henkilötunnu*, kennitala, isikukood, asmens kodas, personas kods, jmbg, tc kimlik*, t c kimlik*,
      kimlik no*, kimlik numara*, tckn, căn cước, cccd, cmnd, снилс, рнокпп, 身份证, 身份證, 身分證, 社保号, マイナンバー, 個人番号,
      基礎年金番号, 주민등록번호, 주민번호, 외국인등록번호, رقم الهوية, رقم هويتي, الهوية الوطنية, الرقم القومي, رقم الإقامة, کد ملی, תעודת זהות,
      आधार, เลขบัตรประชาชน, เลขประจำตัวประชาชน`,
  },
  {
    type: 'national_id',
    read: identifier(20),
    names: `${SSN}, nino, utr, itin, tax id, taxpayer id, tax number, tax identification, id card, state id, government id,
      voter id, resident id, residence permit, green card, alien number, uscis, tfn, my sin, sin number, my pan, pan number,
      pan no, my tin, tin number, bvn, nin, ic number, sécurité sociale, sécu, nir, insee, niss, insz, bsn, ahv, idnr,
      dni, d n i, nif, mi nie, número de nie, seguridad social, nss, nuss, nass, imss, cédula, mi rut, mi rfc, cuil, cuit, cpf,
      meu rg, ת ז, cnp, oib, egn, hetu, nik, ktp, инн, іпн, егн, αφμ`,
  },
  {
    type: 'phone',
    read: digits(8, 13),
    names: `${PHONE_WORDS.join()}, puhelin*`,
  },
  // Each of these is also an ordinary word or abbreviation, so the number has to prove itself.
  { type: 'national_id', read: passing(CHECKS.canada), names: 'sin, nas' },
  { type: 'national_id', read: passing(CHECKS.spain), names: 'nie' },
  { type: 'national_id', read: passing(CHECKS.chile), names: 'rut' },
  { type: 'national_id', read: passing(CHECKS.turkey), names: 'tc, t c' },
  { type: 'national_id', read: code(9, (value) => /^[a-z]{2}\d{6}[a-d]$/.test(value)), names: 'ni' },
  { type: 'national_id', read: code(9, (value) => /^\d{7}[a-w]{1,2}$/.test(value)), names: 'pps' },
  { type: 'national_id', read: code(10, (value) => /^[a-z]{5}\d{4}[a-z]$/.test(value)), names: 'pan' },
  { type: 'national_id', read: code(13, (value) => /^[a-z]{4}\d{6}\w{3}$/.test(value)), names: 'rfc' },
  { type: 'national_id', read: code(9, (value) => /^\d{8}[\dx]$/.test(value)), names: 'rg' },
  { type: 'national_id', read: digits(10, 10), names: 'cpr' },
  {
    type: 'national_id',
    read: passing(...Object.values(CHECKS)),
    names: 'my id, id number, id no, identification, document number, documento, identificación, identidade, identité',
    unless: OF_A_THING,
  },
  {
    type: 'national_id',
    read: passing(...STRICT_CHECKS),
    names: 'my number, mine, meu número, o meu, mon numéro, mijn nummer, mój numer, numaram, mitt nummer',
  },
];
