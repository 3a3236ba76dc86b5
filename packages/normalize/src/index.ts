export { decode } from './decode/decode.js';
export type { DecodedText } from './decode/decoded-text.js';
export { findEncoded, type Encoded, type EncodedText } from './encoded/find-encoded.js';
export { fold } from './fold.js';
export type { FoldedText } from './folded-text.js';
export { findHidden, type HiddenRun } from './hidden.js';
export { PhraseSet, type PhraseMatch, type PhraseSetOptions } from './phrase-set.js';
export { passages } from './passages.js';
export { shareFolds } from './share.js';
