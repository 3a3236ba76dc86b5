// Attachments seldom name their encoding, and the web's `TextEncoder` writes only UTF-8.

const DECLARED = /;\s*charset\s*=\s*"?([\w.:-]+)/i;
const SAMPLE_BYTES = 4096;

/** The standard name of the media type's charset, if the runtime knows it and the bytes are valid in it. */
function declaredCharset(bytes: Uint8Array, mediaType: string): string | undefined {
  const label = DECLARED.exec(mediaType)?.[1];
  if (label === undefined) return undefined;
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    decoder.decode(bytes, { stream: true });
    return decoder.encoding;
  } catch {
    return undefined;
  }
}

/** Known by its byte order mark, or by the zero bytes that ASCII has on one side. */
function utf16Of(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  // ASCII behind a mark is still ASCII to whoever reads the file as UTF-8.
  if (sample.subarray(2).every((byte) => byte > 0 && byte < 0x80)) return undefined;
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) < sample.length / 8) return undefined;
  return lead > 0 ? 'utf-16le' : 'utf-16be';
}

/** A file that was cut or joined carelessly has a few bad bytes among many good characters. */
function isUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(bytes).replace(/[^\x80-\uFFFF]+/g, '');
  const good = beyondAscii.replaceAll('\uFFFD', '').length;
  return good > beyondAscii.length - good || beyondAscii === '';
}

/** Windows-1252 is the last resort: it holds Latin-1, and gives every byte a character, so no byte is lost. */
export function charsetOf(bytes: Uint8Array, mediaType: string): string {
  return utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : (declaredCharset(bytes, mediaType) ?? 'windows-1252'));
}

/** Guards take a soft hyphen out, but in a charset that we have only guessed, its byte may be half of a letter. */
const withVisibleHyphens = (text: string, charset: string): string =>
  charset === 'windows-1252' ? text.replaceAll('\u00AD', '\u2010') : text;

/** A byte order mark stays in the text, so that a changed file keeps it. */
export function decodeAs(charset: string, bytes: Uint8Array): string {
  // Node misreads Windows-1252 unless it streams.
  const text = new TextDecoder(charset, { ignoreBOM: true }).decode(bytes, { stream: charset === 'windows-1252' });
  return withVisibleHyphens(text, charset);
}

function encodeUtf16(text: string, isLittleEndian: boolean): Uint8Array<ArrayBuffer> {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** The bytes of each character in a file. */
function spellingsIn(bytes: Uint8Array, charset: string): Map<string, Uint8Array> {
  const decoder = new TextDecoder(charset);
  const spellings = new Map<string, Uint8Array>();
  for (let start = 0, end = 1; end <= bytes.length; end++) {
    const isAscii = end === start + 1 && bytes[start]! < 0x80;
    const character = isAscii ? '' : decoder.decode(bytes.subarray(end - 1, end), { stream: true });
    if (character) spellings.set(withVisibleHyphens(character, charset), bytes.subarray(start, end));
    if (character || isAscii) start = end;
  }
  return spellings;
}

/** Cleaning adds only ASCII to a text, so an older charset is written with the `original` file as its table. */
export function encodeAs(charset: string, text: string, original: Uint8Array): Uint8Array<ArrayBuffer> {
  if (charset === 'utf-8') return new TextEncoder().encode(text);
  if (charset.startsWith('utf-16')) return encodeUtf16(text, charset === 'utf-16le');
  const spellings = spellingsIn(original, charset);
  const bytes: number[] = [];
  for (const character of text) {
    const spelling = spellings.get(character) ?? [(character < '\x80' ? character : '?').charCodeAt(0)];
    bytes.push(...spelling);
  }
  return Uint8Array.from(bytes);
}
