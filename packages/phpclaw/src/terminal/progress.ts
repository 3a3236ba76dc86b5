const FIRST_AFTER_MS = 1000;
const EVERY_MS = 200;
const CLEAR_LINE = '\r\u001B[K';

/** A status line on standard error, on a terminal only and only once a run has taken a while. */
export class Progress {
  #due = performance.now() + FIRST_AFTER_MS;
  #status = '';
  #visible = false;

  show(status: string): void {
    if (!process.stderr.isTTY) return;
    const due = performance.now() >= this.#due;
    if (due) [this.#status, this.#due] = [status, performance.now() + EVERY_MS];
    if (this.#status === '' || (this.#visible && !due)) return;
    process.stderr.write(CLEAR_LINE + this.#status);
    this.#visible = true;
  }

  clear(): void {
    if (this.#visible) process.stderr.write(CLEAR_LINE);
    this.#visible = false;
  }
}
