/** Gathers text for a stream and writes it in one piece. */
export class Output {
  /** True once the reader has gone, as `head` does. */
  closed = false;
  #pending = '';

  constructor(private readonly stream: NodeJS.WritableStream) {}

  add(text: string): void {
    if (!this.closed) this.#pending += text;
  }

  /** Resolves when the stream has taken the text, so that a slow reader slows the scan. */
  async flush(): Promise<void> {
    const text = this.#pending;
    if (text === '') return;
    this.#pending = '';
    if (await new Promise((resolve) => this.stream.write(text, resolve))) this.closed = true;
  }
}
