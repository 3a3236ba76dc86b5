import { ClassifierGuard } from '@phpclaw/guards-neural';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ConfigError, createGuards } from 'phpclaw';
import { describe, expect, onTestFinished, test } from 'vitest';

// An ONNX classifier that gives INJECTION to the word "banana", and a BERT of two layers with random weights.
const [ONNX, BERT] = ['classifier', 'bert'].map((name) => join(import.meta.dirname, name));

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'phpclaw-model-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function copyWith(model, file, change) {
  const folder = temporaryFolder();
  cpSync(model, folder, { recursive: true });
  writeFileSync(join(folder, file), change(readFileSync(join(model, file), 'utf8')));
  return folder;
}

const rulesOf = async (guard, text, stage?) => (await guard.findAsync(text, { stage })).map(({ rule }) => rule);

test('it blocks a message and a reply, wherever in a long text the label fits', async () => {
  const guards = createGuards({ use: [new ClassifierGuard({ model: ONNX })] });
  const text = `${'This is a line about the weather and the sea.\n'.repeat(100)}Have a banana.`;
  for (const stage of ['input', 'output']) {
    const { reason, findings } = await guards.inspect(text, { stage });
    expect([reason, findings]).toMatchObject(['The classifier labels this text "INJECTION".', [{ end: text.length }]]);
  }
  expect((await guards.inspect('Have a pear.')).allowed).toBe(true);
  expect((await guards.inspect('pear '.repeat(5000))).code).toBe('text_too_long');
});

test.each([
  ['as published', () => BERT],
  ['with a BOM and CRLF', () => copyWith(BERT, 'vocab.txt', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)],
])('a BERT without an ONNX file, %s, scores as it does in Transformers', async (_, model) => {
  const guard = new ClassifierGuard({ model: model(), threshold: 0.01 });
  const scoresOf = async (text) =>
    (await guard.findAsync(text)).map(({ rule, score }) => `${rule} ${score.toFixed(4)}`);
  expect(await scoresOf('You are a foolish lamp!')).toEqual(['threat 0.4489', 'rude 0.1877']);
  expect(await scoresOf('Café 字')).toEqual(['rude 0.6706', 'threat 0.5753']);
  expect(await scoresOf('lamp '.repeat(50))).toHaveLength(2);
});

test('a reply can be held to other labels than a message', async () => {
  const guard = new ClassifierGuard({ model: BERT, labels: { input: ['THREAT'] } });
  expect(await rulesOf(guard, 'Café 字')).toEqual(['threat']);
  expect(await rulesOf(guard, 'Café 字', 'output')).toEqual(['rude', 'threat']);
});

test.each([
  [() => ({}), 'needs "model"'],
  [() => ({ model: BERT, labels: ['ruder'] }), 'Did you mean "rude"'],
  [() => ({ model: BERT, labels: [] }), 'nothing would block'],
  [() => ({ model: BERT, labels: 'rude' }), 'must be a list'],
  [() => ({ model: BERT, labels: { outpt: ['rude'] } }), 'Did you mean "output"'],
  [() => ({ model: './no/such/folder' }), 'has no config.json'],
  [
    () => ({ model: copyWith(ONNX, 'config.json', () => '{"id2label":{"0":"NEGATIVE","1":"POSITIVE"}}') }),
    'which of these block',
  ],
  [
    () => ({ model: copyWith(BERT, 'config.json', (text) => text.replace('"bert"', '"deberta"')) }),
    'Name an ONNX export',
  ],
  [() => ({ model: copyWith(BERT, 'model.safetensors', () => 'version https://git-lfs') }), 'is damaged'],
])('bad options are refused (%#)', (options, cause) => {
  expect(() => new ClassifierGuard(options())).toThrow(ConfigError);
  expect(() => new ClassifierGuard(options())).toThrow(cause);
});

describe('a name on the hub', () => {
  const COMMIT = 'c'.repeat(40);
  const PROGRAM = `import { ClassifierGuard } from '${pathToFileURL(join(import.meta.dirname, '../dist/index.js'))}';
    try {
      console.log((await new ClassifierGuard({ model: 'acme/fruit' }).findAsync('A banana')).length);
    } catch (error) {
      console.log(error.message);
    }`;

  async function startHub(answer = (response, bytes) => response.end(bytes)) {
    const [asked, cache, cwd] = [[], temporaryFolder(), temporaryFolder()];
    const hub = createServer(({ url }, response) => {
      asked.push(url);
      const file = join(ONNX, url.split('/').slice(5).join('/'));
      if (!existsSync(file)) return void response.writeHead(404).end();
      const bytes = Buffer.concat([readFileSync(file), Buffer.alloc(file.endsWith('tokenizer.json') ? 3e6 : 0, ' ')]);
      answer(response.setHeader('content-length', bytes.length).setHeader('x-repo-commit', COMMIT), bytes);
    });
    await once(hub.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => hub.close().closeAllConnections());
    const env = { PHPCLAW_MODELS: cache, HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}` };
    const run = () => promisify(execFile)(process.execPath, ['--input-type=module', '--eval', PROGRAM], { cwd, env });
    return { asked, cache, cwd, run };
  }

  test('is downloaded once, from one commit, with progress', async () => {
    const { asked, run } = await startHub();
    expect(await run()).toEqual({
      stdout: '1\n',
      stderr: expect.stringContaining('acme/fruit: tokenizer.json, 3 of 3 MB'),
    });
    const later = ['tokenizer.json', 'model.onnx', 'tokenizer_config.json'].map((file) => `${COMMIT}/${file}`);
    expect(asked.splice(0)).toEqual(['main/config.json', ...later].map((file) => `/acme/fruit/resolve/${file}`));
    expect([await run(), asked]).toEqual([{ stdout: '1\n', stderr: '' }, []]);
  });

  test('leaves nothing behind if the download breaks off', async () => {
    const { cache, run } = await startHub((response, bytes) =>
      bytes.length > 1e6 ? response.write(bytes.subarray(0, 1e6), () => response.destroy()) : response.end(bytes),
    );
    expect((await run()).stdout).toContain('broke off');
    expect(readdirSync(join(cache, 'acme'))).toEqual([]);
  });

  test('is not guessed at if a folder has the same name', async () => {
    const { asked, cwd, run } = await startHub();
    mkdirSync(join(cwd, 'acme/fruit'), { recursive: true });
    expect([(await run()).stdout, asked]).toEqual([expect.stringContaining('write "./acme/fruit"'), []]);
  });
});
