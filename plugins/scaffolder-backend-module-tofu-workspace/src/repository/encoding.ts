import { refusal } from './refusal';

/** What kustomize and sops read: UTF-8, or UTF-16 with a byte-order mark. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export function encodingOf(bytes: Buffer): Encoding {
  const mark = bytes.subarray(0, 2).toString('hex');
  if (mark === 'fffe') return 'utf-16le';
  return mark === 'feff' ? 'utf-16be' : 'utf-8';
}

/** Keeps a byte-order mark, as U+FEFF, so that `encode` gives the same bytes back. */
export function decode(path: string, bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  if (text.includes('\0') || !encode(text, encoding).equals(bytes)) {
    const before = text.slice(0, text.search(/[\0\uFFFD]/));
    throw refusal(
      { path, line: before.split('\n').length },
      'The encoding is neither UTF-8 nor UTF-16 with a byte-order mark. Save the file as UTF-8.',
    );
  }
  return text;
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}
