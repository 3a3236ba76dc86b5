import { ConfigError } from '@phpclaw/core';
import { existsSync } from 'node:fs';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { WORKER_FILE } from '../files.js';
import { ExitGate } from './exit-gate.js';
import type { Reply, Tasks, WorkerData } from './protocol.js';
import { switchTelemetryOff } from './telemetry.js';

const START_UP_MS = 120_000;

/** ONNX Runtime computes on the thread that calls it, so it has a thread of its own. */
class Thread {
  readonly #jobs = new MessageChannel();
  readonly #startUp = new MessageChannel();
  readonly #started = new Int32Array(new SharedArrayBuffer(4));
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
    Atomics.wait(this.#started, 0, 0, START_UP_MS);
    const reply = receiveMessageOnPort(this.#startUp.port1)?.message as Reply | undefined;
    return reply?.id === id ? reply : { id, failure: `It did not load within ${START_UP_MS / 1000} seconds.` };
  }

  ask(task: keyof Tasks, args: unknown[]): Promise<Reply> {
    const id = ++this.#lastId;
    this.#jobs.port1.ref();
    this.#jobs.port1.postMessage({ id, task, args });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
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
export function startUp<Task extends keyof Tasks>(owner: string, task: Task, ...args: Parameters<Tasks[Task]>): void {
  const failure = existsSync(WORKER_FILE)
    ? thread().askAndWait(task, args).failure
    : `${WORKER_FILE} is missing. Keep @phpclaw/guards-neural out of your bundle.`;
  if (failure !== undefined) throw new ConfigError(`${owner} cannot start. ${failure}`);
}

export async function infer<Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  const { result, failure } = await thread().ask(task, args);
  if (failure !== undefined) throw new Error(`The neural model failed. ${failure}`);
  return result as Awaited<ReturnType<Tasks[Task]>>;
}
