import { workerData } from 'node:worker_threads';
import { currentJob } from './inference/current-job.js';
import type { Reply, Request, WorkerData } from './inference/protocol.js';

const { jobs, startUp, started } = workerData as WorkerData;

async function answer({ id, task, args }: Request): Promise<Reply> {
  try {
    // Imported here, so that a runtime that is missing becomes a reply too.
    const { TASKS } = await import('./inference/tasks.js').catch((cause: unknown) => {
      throw new Error(
        `The packages onnxruntime-node and @huggingface/tokenizers must be installed for this platform. ${String(cause)}`,
      );
    });
    const run = TASKS[task] as (...args: unknown[]) => Promise<unknown>;
    return { id, result: await currentJob.run(id, () => run(...args)) };
  } catch (error) {
    return { id, failure: (error instanceof Error ? error.message : String(error)).split('\n')[0]! };
  }
}

jobs.on('message', (request: Request) => void answer(request).then((reply) => jobs.postMessage(reply)));

startUp.on('message', (request: Request) => {
  void answer(request).then((reply) => {
    startUp.postMessage(reply);
    Atomics.store(started, 0, 1);
    Atomics.notify(started, 0);
  });
});
