/** Places in the shared array. */
const [RUNNING, CLOSED] = [0, 1];
const LONGEST_WAIT_MS = 5000;

/** ONNX Runtime aborts the process if its thread is ended during a run, so an exit waits for the run in hand. */
export class ExitGate {
  constructor(readonly state: Int32Array = new Int32Array(new SharedArrayBuffer(8))) {}

  /** For the model's thread. Once the gate is closed, the work never starts. */
  async pass<Result>(work: () => Promise<Result>): Promise<Result> {
    Atomics.add(this.state, RUNNING, 1);
    try {
      if (Atomics.load(this.state, CLOSED) === 0) return await work();
    } finally {
      Atomics.sub(this.state, RUNNING, 1);
      Atomics.notify(this.state, RUNNING);
    }
    return new Promise(() => {});
  }

  /** For the thread that exits. */
  close(): void {
    Atomics.store(this.state, CLOSED, 1);
    for (let running; (running = Atomics.load(this.state, RUNNING)) > 0;)
      if (Atomics.wait(this.state, RUNNING, running, LONGEST_WAIT_MS) === 'timed-out') return;
  }
}
