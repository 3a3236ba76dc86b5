// Prints the training rows that unlabelled text is made from, as JSON Lines: all attacks, and the twins of our own.
import { EXAMPLES, readCorpora, readExamples, trainingRows } from '../../train/sources.js';

const [corpora = ''] = process.argv.slice(2);
const rows = trainingRows([...readCorpora(corpora), ...readExamples()]);

for (const { text, payload = text, attack, channel, source } of rows)
  if (attack || source === EXAMPLES) console.log(JSON.stringify({ text: payload, attack, channel }));
