import fc from 'fast-check';
import { stdnum } from 'stdnum';
import { expect, test } from 'vitest';
import { CHECKS } from '../src/national/checks.js';

const { AR, BE, BR, CA, CH, CL, CN, CZ, DE, ES, FI, FR, HK, IN, IT, MX, NL, NO, PL, SE, TH, TR, ZA } = stdnum;
const DATE = '[6-9][0-9]0[1-9][12][1-8]';
const DAY_FIRST = '[12][1-8]0[1-9][6-9][0-9]';

// Each row has numbers without their last character, which the test then tries in full.
test.each([
  ['argentina', AR.cuit, '20[0-9]{8}'],
  ['belgium', BE.nn, '[01][0-9]0[1-9][12][1-8][1-8][0-9]{3}'],
  ['brazil', BR.cpf, '[1-4][5-9][0-9]{8}'],
  ['canada', CA.sin, '[1-4][5-9][0-9]{6}'],
  ['chile', CL.run, '[1-2][3-9][0-9]{6}'],
  ['china', CN.ric, `11010519${DATE}[0-9]{3}`],
  ['czechia', CZ.rc, `9[0-9]0[1-9][12][1-8][0-9]{3}`],
  ['finland', FI.hetu, `${DAY_FIRST}-[1-8][0-9]{2}`],
  ['france', FR.nir, '[12][0-9]{2}0[1-9][3-8][1-9][1-8]{6}[0-9]'],
  ['germanPension', DE.svnr, `65${DAY_FIRST}[a-z][0-9]{2}`],
  ['germanTax', DE.idnr, '1234567(89|98|80|90)[1-7]'],
  ['hongKong', HK.hkid, '[a-h]{1,2}[0-9]{6}'],
  ['india', IN.aadhaar, '[2-5][6-9][0-9]{9}'],
  ['italy', IT.codicefiscale, '[b-d]{6}[0-9]{2}[a-e][12][1-8][a-z][0-9]{3}'],
  ['mexico', MX.curp, `[gh]e[gr]r${DATE}[hm]df[rstn]{3}0`],
  ['netherlands', NL.bsn, '[1-4][5-9][0-9]{6}'],
  ['norway', NO.fodselsnummer, `${DAY_FIRST}[1-4][0-9]{3}`],
  ['poland', PL.pesel, `${DATE}[0-9]{4}`],
  ['southAfrica', ZA.idnr, `${DATE}[0-9]{4}[01]8`],
  ['spain', ES.dni, '[0-9]{8}'],
  ['spain', ES.nie, '[xyz][0-9]{7}'],
  ['sweden', SE.personnummer, `${DATE}-[0-9]{3}`],
  ['switzerland', CH.ssn, '756[0-9]{9}'],
  ['thailand', TH.idnr, '[1-4][5-9][0-9]{10}'],
  ['turkey', TR.tckimlik, '[1-9][0-9]{9}'],
])('the check for %s agrees with stdnum', (country, reference, stem) => {
  const stems = fc.sample(fc.stringMatching(new RegExp(`^${stem}$`)), { numRuns: 60, seed: 1 });
  const numbers = stems.flatMap((start) => [...'0123456789abcdefghijklmnopqrstuvwxyz'].map((end) => start + end));
  const valid = numbers.filter((number) => reference.validate(number.toUpperCase()).isValid);
  expect(valid).not.toEqual([]);
  expect(numbers.filter((number) => CHECKS[country](number.replace('-', '')))).toEqual(valid);
});

test.each([
  ['russia', '11223344595', '11223344596'],
  ['singapore', 's1234567d', 's1234567e'],
  ['unitedArabEmirates', '784197912345671', '784197912345672'],
])('the check for %s tells %s from %s', (country, right, wrong) => {
  expect([CHECKS[country](right), CHECKS[country](wrong)]).toEqual([true, false]);
});
