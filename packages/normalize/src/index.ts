export { fold, shareFolds } from './fold.js';
export type { FoldedText } from './folded-text.js';
export { findHidden, type HiddenRun } from './hidden.js';
export { PhraseSet, type PhraseMatch, type PhraseSetOptions } from './phrase-set.js';
export { passages } from './passages.js';
