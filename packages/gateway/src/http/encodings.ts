import type { Transform } from 'node:stream';
import zlib from 'node:zlib';

const DECODERS = new Map<string, (() => Transform) | undefined>([
  ['gzip', zlib.createGunzip],
  ['x-gzip', zlib.createGunzip],
  ['deflate', zlib.createInflate],
  ['br', zlib.createBrotliDecompress],
  // From Node 22.15.
  ['zstd', (zlib as { createZstdDecompress?: () => Transform }).createZstdDecompress],
]);

export const isCompressed = (encoding: string | undefined): encoding is string =>
  Boolean(encoding) && encoding!.toLowerCase() !== 'identity';

export const decoderFor = (encoding: string): Transform | undefined => DECODERS.get(encoding.toLowerCase())?.();
