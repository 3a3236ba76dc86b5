import { ConfigError } from '@phpclaw/core';
import { existsSync } from 'node:fs';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { WORKER_FILE } from '../files.js';
import { ExitGate } from './exit-gate.js';
import { JobQueue } from './job-queue.js';
import type { Reply, Tasks, WorkerData } from './protocol.js';
import { switchTelemetryOff } from './telemetry.js';

const START_UP_MS = 120_000;

// Costs are in characters that the attack model reads.
/** About what one core reads in half of the default `limits.timeoutMs`. */
const QUEUE_CAPACITY = 50_000;
const COST_OF_A_JOB = 40;
const COST_PER_CHARACTER: Partial<Record<keyof Tasks, number>> = { scoreLabels: 3, tagWords: 0.4 };

type Result<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

/** ONNX Runtime computes on the thread that calls it, so it has a thread of its own. */
class Thread {
  readonly #jobs = new MessageChannel();
  readonly #startUp = new MessageChannel();
  readonly #started = new Int32Array(new SharedArrayBuffer(4));
  readonly #cancelled = new Int32Array(new SharedArrayBuffer(4));
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  readonly #exitGate = new ExitGate();
  readonly #closeGate = (): void => this.#exitGate.close();
  #lastId = 0;
  stopped = false;

  constructor() {
    switchTelemetryOff();
    const workerData: WorkerData = {
      jobs: this.#jobs.port2,
      startUp: this.#startUp.port2,
      started: this.#started,
      cancelled: this.#cancelled,
      exitGate: this.#exitGate.state,
    };
    const transferList = [workerData.jobs, workerData.startUp];
    // A small nursery keeps the tokeniser's garbage from costing tens of megabytes.
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    const worker = new Worker(WORKER_FILE, { workerData, transferList, resourceLimits, execArgv: [] });
    worker.on('error', (error: Error) => this.#stop(error.message));
    worker.on('exit', () => this.#stop('Its thread has stopped.'));
    worker.unref();
    process.on('exit', this.#closeGate);
    this.#jobs.port1.on('message', (reply: Reply) => this.#settle(reply)).unref();
  }

  askAndWait(task: keyof Tasks, args: unknown[]): Reply {
    const id = ++this.#lastId;
    Atomics.store(this.#started, 0, 0);
    this.#startUp.port1.postMessage({ id, task, args });
    // A download takes as long as it needs, and `fetch` ends one that stalls.
    Atomics.wait(this.#started, 0, 0, task === 'downloadModel' ? Infinity : START_UP_MS);
    const reply = receiveMessageOnPort(this.#startUp.port1)?.message as Reply | undefined;
    return reply?.id === id ? reply : { id, failure: `It did not load within ${START_UP_MS / 1000} seconds.` };
  }

  /** When the signal aborts, the thread gives up before its next window. */
  async ask(task: keyof Tasks, args: unknown[], signal: AbortSignal | undefined): Promise<Reply> {
    const id = ++this.#lastId;
    const cancel = (): void => void Atomics.store(this.#cancelled, 0, id);
    signal?.addEventListener('abort', cancel);
    this.#jobs.port1.ref();
    this.#jobs.port1.postMessage({ id, task, args });
    const reply = await new Promise<Reply>((resolve) => this.#waiting.set(id, resolve));
    signal?.removeEventListener('abort', cancel);
    return reply;
  }

  #settle(reply: Reply): void {
    this.#waiting.get(reply.id)?.(reply);
    this.#waiting.delete(reply.id);
    if (this.#waiting.size === 0) this.#jobs.port1.unref();
  }

  #stop(failure: string): void {
    this.stopped = true;
    process.off('exit', this.#closeGate);
    for (const id of this.#waiting.keys()) this.#settle({ id, failure });
  }
}

let shared: Thread | undefined;

function thread(): Thread {
  if (!shared || shared.stopped) shared = new Thread();
  return shared;
}

/** Runs a task before it returns, so that a constructor throws if its model cannot be used. */
export function startUp<Task extends keyof Tasks>(
  owner: string,
  task: Task,
  ...args: Parameters<Tasks[Task]>
): Result<Task> {
  const { result, failure }: Omit<Reply, 'id'> = existsSync(WORKER_FILE)
    ? thread().askAndWait(task, args)
    : { failure: `${WORKER_FILE} is missing. Keep @phpclaw/guards-neural out of your bundle.` };
  if (failure !== undefined) throw new ConfigError(`${owner} cannot start. ${failure}`);
  return result as Result<Task>;
}

const queue = new JobQueue(QUEUE_CAPACITY);

/** Runs a task in its turn. Throws a `GuardException` at once if too much is waiting. */
export async function infer<Task extends keyof Tasks>(
  { task, characters, signal }: { task: Task; characters: number; signal: AbortSignal | undefined },
  ...args: Parameters<Tasks[Task]>
): Promise<Result<Task>> {
  const cost = (COST_OF_A_JOB + characters) * (COST_PER_CHARACTER[task] ?? 1);
  const { result, failure } = await queue.add({ cost, signal, run: () => thread().ask(task, args, signal) });
  signal?.throwIfAborted();
  if (failure !== undefined) throw new Error(`The neural model failed. ${failure}`);
  return result as Result<Task>;
}
