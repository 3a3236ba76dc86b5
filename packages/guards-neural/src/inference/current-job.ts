import { AsyncLocalStorage } from 'node:async_hooks';
import { workerData } from 'node:worker_threads';
import type { WorkerData } from './protocol.js';

const { cancelled } = workerData as WorkerData;

/** The id of the job that the calling code works for. */
export const currentJob = new AsyncLocalStorage<number>();

export function throwIfCancelled(): void {
  if (Atomics.load(cancelled, 0) === currentJob.getStore()) throw new Error('The job was cancelled.');
}
