import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Transform } from 'node:stream';
import { decoderFor, isCompressed } from './encodings.js';
import { GatewayError } from './errors.js';

const LEAST_BUDGET = 512 * 1024 * 1024;

function decoderOf({ headers }: IncomingMessage): Transform | undefined {
  const encoding = headers['content-encoding'];
  if (!isCompressed(encoding)) return undefined;
  const decoder = decoderFor(encoding);
  if (decoder) return decoder;
  throw new GatewayError(
    'unsupported_encoding',
    'The body is compressed in a way that the gateway cannot read. Send it plain, or as gzip, deflate or br; zstd needs Node 22.15.',
  );
}

/** Reads request bodies, within a limit for each and a budget for all that are open. */
export class BodyReader {
  #bytesLeft: number;

  constructor(private readonly maxBytes: number) {
    this.#bytesLeft = Math.max(LEAST_BUDGET, maxBytes);
  }

  /** Gives the inflated body. It counts against the budget until the response closes. */
  async read(request: IncomingMessage, response: ServerResponse): Promise<Buffer> {
    if (Number(request.headers['content-length']) > this.maxBytes) throw this.#tooLarge();
    const decoder = decoderOf(request);
    const source = decoder ? request.pipe(decoder) : request;
    const chunks: Buffer[] = [];
    let size = 0;

    return new Promise((resolve, reject) => {
      // The rest is read and dropped, since most clients look at no answer until they have sent all.
      const stop = (error: GatewayError): void => {
        source.off('data', take);
        request.unpipe().resume();
        decoder?.destroy();
        chunks.length = 0;
        reject(error);
      };
      const take = (chunk: Buffer): void => {
        if (size + chunk.length > this.maxBytes) return stop(this.#tooLarge());
        if (chunk.length > this.#bytesLeft)
          return stop(new GatewayError('overloaded', 'The gateway holds too many large requests. Try again.'));
        size += chunk.length;
        this.#bytesLeft -= chunk.length;
        chunks.push(chunk);
      };
      source.on('data', take).on('end', () => resolve(Buffer.concat(chunks.splice(0))));
      decoder?.on('error', () => stop(new GatewayError('bad_request', 'The body does not fit its content-encoding.')));
      response.on('close', () => {
        this.#bytesLeft += size;
        if (!source.readableEnded) stop(new GatewayError('bad_request', 'The body broke off.'));
      });
    });
  }

  #tooLarge(): GatewayError {
    return new GatewayError(
      'body_too_large',
      `The body is over ${this.maxBytes} bytes. Send less, or raise --max-body-bytes.`,
    );
  }
}
