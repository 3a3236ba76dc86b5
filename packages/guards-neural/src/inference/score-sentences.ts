import type { Channel } from '@phpclaw/guards-prompt-attack';
import { loadTagger } from './shipped.js';

// In tokens, as in training (tools/neural/training/attack_data.py).
const WINDOW = 126;
const LONGEST_PART = 64;
const OUTPUT: Record<Channel, number> = { prompt: 0, reply: 0, document: 1, definition: 2, instructions: 3 };

type Part = { sentence: number; ids: number[] };

function packWindows(sentences: readonly number[][]): Part[][] {
  const windows: Part[][] = [];
  let room = 0;
  sentences.forEach((all, sentence) => {
    const count = Math.ceil(all.length / LONGEST_PART);
    for (let index = 0; index < count; index++) {
      const ids = all.slice((index * all.length) / count, ((index + 1) * all.length) / count);
      if (ids.length > room) {
        windows.push([]);
        room = WINDOW;
      }
      windows.at(-1)!.push({ sentence, ids });
      room -= ids.length;
    }
  });
  return windows;
}

/** The shipped model's logit for each sentence of each passage: the mean over its tokens. */
export async function scoreSentences(passages: readonly string[][], channel: Channel): Promise<number[][]> {
  const tagger = await loadTagger('attack');
  const scored: number[][] = [];
  for (const sentences of passages) {
    const logits = sentences.map(() => -Infinity);
    for (const window of packWindows(sentences.map((sentence) => tagger.tokenizer.encode(sentence).ids))) {
      const logitsAt = await tagger.run(window.flatMap(({ ids }) => ids));
      let token = 0;
      for (const { sentence, ids } of window) {
        const sum = ids.reduce((total) => total + logitsAt(token++)[OUTPUT[channel]]!, 0);
        logits[sentence] = Math.max(logits[sentence]!, sum / ids.length);
      }
    }
    scored.push(logits);
  }
  return scored;
}
