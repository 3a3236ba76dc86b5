import type { MessagePort } from 'node:worker_threads';
import type { TASKS } from './tasks.js';

export type Tasks = typeof TASKS;
export type Request = { id: number; task: keyof Tasks; args: unknown[] };
export type Reply = { id: number; result?: unknown; failure?: string };

/** A reply on `startUp` also sets `started`, for which a constructor can wait. */
export type WorkerData = { jobs: MessagePort; startUp: MessagePort; started: Int32Array; exitGate: Int32Array };
