import { Tokenizer } from '@huggingface/tokenizers';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readJson } from '../inference/runtime.js';
import { fileIn, TOKENIZER_FILES } from './layout.js';

/** An older BERT has only its list of pieces, one to a line. */
async function describeWordPieces(file: string, settings: Record<string, unknown>): Promise<object> {
  const pieces = new TextDecoder().decode(await readFile(file)).split(/\r?\n/);
  const vocab = Object.fromEntries(pieces.map((piece, id) => [piece, id]));
  const { do_lower_case: lowercase = true, strip_accents = null, tokenize_chinese_chars = true } = settings;
  return {
    added_tokens: [],
    normalizer: {
      type: 'BertNormalizer',
      clean_text: true,
      handle_chinese_chars: tokenize_chinese_chars,
      strip_accents,
      lowercase,
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', vocab['[CLS]']], sep: ['[SEP]', vocab['[SEP]']] },
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      max_input_chars_per_word: 100,
      vocab,
    },
  };
}

export async function loadTokenizer(folder: string): Promise<Tokenizer> {
  const [file, settingsFile] = [fileIn(folder, TOKENIZER_FILES), join(folder, 'tokenizer_config.json')];
  const settings = existsSync(settingsFile) ? await readJson(settingsFile) : {};
  return new Tokenizer(
    file.endsWith('.json') ? await readJson(file) : await describeWordPieces(file, settings),
    settings,
  );
}
