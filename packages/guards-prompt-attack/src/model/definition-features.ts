import { cuesOf } from './definition-cues.js';
import { extractFeatures, featureOf, FEATURES, type FeatureReader } from './features.js';

/** Beyond this many cues in a sentence, their triples are left out. */
const MOST_FOR_TRIPLES = 10;
/** A sentence is at most 96 tokens, but spaces can stretch it. */
const LONGEST = 2000;

/** The features of any text, and the cues of a tool's definition: alone, in pairs and in triples. */
export const definitionFeatures =
  (toolName: string): FeatureReader =>
  (sentence, text) => {
    let count = extractFeatures(sentence);
    const cues = cuesOf(text.slice(sentence.start, sentence.end).replace(/\s+/g, ' ').slice(0, LONGEST), toolName);
    for (let i = 0; i < cues.length; i++) {
      const one = 1 << cues[i]!;
      FEATURES[count++] = featureOf(12, one, 0);
      for (let j = 0; j < i; j++) {
        const two = one | (1 << cues[j]!);
        // A pair has two weights, so that it is not drowned by the many features of the words.
        FEATURES[count++] = featureOf(12, two, 0);
        FEATURES[count++] = featureOf(12, two, 1);
        if (cues.length <= MOST_FOR_TRIPLES)
          for (let k = 0; k < j; k++) FEATURES[count++] = featureOf(12, two | (1 << cues[k]!), 0);
      }
    }
    return count;
  };
