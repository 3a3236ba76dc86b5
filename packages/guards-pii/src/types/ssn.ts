import { DASHES, matchAt, standsAlone } from '../numbers.js';
import type { PiiType } from '../pii-type.js';

const SSN = new RegExp(String.raw`\d{3}[ ${DASHES}]\d\d[ ${DASHES}]\d{4}`, 'y');

export const ssn: PiiType = {
  name: 'ssn',
  anchor: 'number',
  singleSpaced: true,
  read(text, start) {
    const value = matchAt(SSN, text, start);
    return value && standsAlone(text, start, start + value.length) ? [start, start + value.length] : undefined;
  },
};
