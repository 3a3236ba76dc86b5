import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';

const PACKAGE = join(import.meta.dirname, '..');
const PROGRAM = `import { NamesGuard } from './dist/index.js';
try {
  const guard = new NamesGuard();
  console.log('started');
  console.log((await guard.findAsync('I am Mira Okafor.')).length);
} catch (error) {
  console.log(error.name, error.message);
}`;

function copyOfPackage(dependencies = ['@phpclaw', '@huggingface', 'onnxruntime-node', 'lru-cache', 'pbf']) {
  const copy = mkdtempSync(join(tmpdir(), 'phpclaw-neural-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ['package.json', 'dist', 'model'])
    cpSync(join(PACKAGE, name), join(copy, name), { recursive: true });
  mkdirSync(join(copy, 'node_modules'));
  for (const name of dependencies) symlinkSync(join(PACKAGE, 'node_modules', name), join(copy, 'node_modules', name));
  return copy;
}

async function outputIn(cwd, program = PROGRAM, variables = {}) {
  const env = { ...process.env, NODE_PATH: '', ...variables };
  return (await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', program], { cwd, env })).stdout;
}

test('a program waits for its answer, and then ends by itself', async () => {
  expect(await outputIn(copyOfPackage())).toBe('started\n1\n');
});

test('a program that exits while the model reads is not aborted', async () => {
  // The long text's turn begins when the short one is answered.
  const program = `import { NamesGuard } from './dist/index.js';
    const guard = new NamesGuard();
    const short = guard.findAsync('I am Mira Okafor.');
    void guard.findAsync(Array.from({ length: 2500 }, (_, index) => 'Mira Okafor sent parcel ' + index).join('. '));
    await short;
    console.log('leaving');
    process.exit(0);`;
  expect(await outputIn(PACKAGE, program)).toBe('leaving\n');
});

test('a missing runtime is an error in the constructor', async () => {
  expect(await outputIn(copyOfPackage(['@phpclaw', '@huggingface', 'lru-cache', 'pbf']))).toMatch(
    /^ConfigError NamesGuard cannot start\. .*onnxruntime-node.* must be installed/,
  );
});

test.each(['names.onnx', 'embeddings.bin'])('so is one changed bit in %s', async (name) => {
  const copy = copyOfPackage();
  const bytes = readFileSync(join(copy, 'model', name));
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(join(copy, 'model', name), bytes);
  expect(await outputIn(copy)).toMatch(new RegExp(`^ConfigError .*${name} is missing or damaged`));
});

describe("ONNX Runtime's telemetry", () => {
  const UNSET = { ORT_DISABLE_TELEMETRY: undefined };
  const IN_WORKER = `import { Worker } from 'node:worker_threads'; new Worker('./program.js', { execArgv: [] });`;

  /** Its runtime only tells what native code would find in the environment, which a report reads and `process.env` does not. */
  function copyWithSpy() {
    const copy = copyOfPackage(['@phpclaw', '@huggingface', 'lru-cache', 'pbf']);
    const runtime = join(copy, 'node_modules/onnxruntime-node');
    mkdirSync(runtime);
    writeFileSync(
      join(runtime, 'index.js'),
      `exports.InferenceSession = exports.Tensor = {};
      process.report.excludeNetwork = true;
      throw new Error('Disabled: ' + process.report.getReport().environmentVariables.ORT_DISABLE_TELEMETRY);`,
    );
    writeFileSync(join(copy, 'program.js'), PROGRAM);
    return copy;
  }

  test('is off before the runtime loads', async () => {
    expect(await outputIn(copyWithSpy(), PROGRAM, UNSET)).toContain('Disabled: 1');
  });

  test('must be off already for a guard that is made in a worker thread', async () => {
    const copy = copyWithSpy();
    expect(await outputIn(copy, IN_WORKER, UNSET)).toMatch(/^ConfigError .*ORT_DISABLE_TELEMETRY=1/);
    expect(await outputIn(copy, IN_WORKER, { ORT_DISABLE_TELEMETRY: '1' })).toContain('Disabled: 1');
  });
});
