import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { counted } from './progress.js';
import { TOKENIZER_FILES, WEIGHT_FILES } from './layout.js';

/** The first file of each list that the model has. */
const NEEDED = [['config.json'], TOKENIZER_FILES, WEIGHT_FILES];

function cacheFolder(): string {
  const { PHPCLAW_MODELS, XDG_CACHE_HOME } = process.env;
  return PHPCLAW_MODELS || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'phpclaw', 'models');
}

/** One model's files on the hub, all of one commit. */
class Repository {
  constructor(
    private readonly name: string,
    private revision: string,
    private readonly folder: string,
  ) {}

  /** Gives whether the model has such a file. */
  async download(file: string): Promise<boolean> {
    const { HF_ENDPOINT, HF_TOKEN } = process.env;
    const hub = (HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
    const headers = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN.trim()}` } : undefined;
    const response = await fetch(`${hub}/${this.name}/resolve/${this.revision}/${file}`, { headers }).catch(
      ({ cause }: { cause?: { code?: string } }) => {
        throw new Error(
          `${this.name} is not downloaded yet, and the hub cannot be reached (${cause?.code ?? 'no answer'}).`,
        );
      },
    );
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      if (response.status === 404) return false;
      throw new Error(
        `The hub answers ${response.status} for ${this.name}. Check the name; a private model needs HF_TOKEN.`,
      );
    }
    this.revision = response.headers.get('x-repo-commit')?.match(/^[0-9a-f]{40}$/)?.[0] ?? this.revision;
    const [path, size] = [join(this.folder, file), Number(response.headers.get('content-length'))];
    await mkdir(dirname(path), { recursive: true });
    await pipeline(counted(response.body, `${this.name}: ${file}`, size), createWriteStream(path)).catch(
      ({ code }: { code?: string }) => {
        throw new Error(
          `The download of ${this.name} into ${dirname(this.folder)} broke off (${code ?? 'no answer'}).`,
        );
      },
    );
    return true;
  }

  async downloadFirst(files: readonly string[]): Promise<void> {
    for (const file of files) if (await this.download(file)) return;
    throw new Error(`The hub has no ${files.join(' or ')} for ${this.name}. Check the name.`);
  }
}

/** The folder of `owner/name` or `owner/name@revision`. Only the first call on a machine uses the network. */
export async function downloadModel(model: string): Promise<string> {
  const folder = join(cacheFolder(), model);
  if (existsSync(folder)) return folder;
  // The folder appears whole or not at all, whatever other processes do meanwhile.
  const partial = `${folder}.${randomUUID()}.partial`;
  const [name, revision = 'main'] = model.split('@');
  const repository = new Repository(name!, revision, partial);
  try {
    for (const files of NEEDED) await repository.downloadFirst(files);
    await repository.download('tokenizer_config.json');
    await rename(partial, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
  return folder;
}
