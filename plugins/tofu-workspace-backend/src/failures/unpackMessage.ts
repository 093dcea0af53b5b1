import { constants, gunzipSync } from 'node:zlib';
import { stripVTControlCharacters } from 'node:util';

const MAX_BYTES = 256 * 1024;
const ENVELOPE =
  /\.? ?To see the full error run: echo "?([^"\s]*)"?(?: \| base64 -d \| gunzip)?/g;
const UNREADABLE = '(The full error is damaged or too large to show.)';

function unpack(packed: string): string {
  try {
    // A flush in place of a finish gives what there is of a message that was cut.
    const bytes = gunzipSync(Buffer.from(packed, 'base64'), {
      maxOutputLength: MAX_BYTES,
      finishFlush: constants.Z_SYNC_FLUSH,
    });
    return bytes.toString().trim() || UNREADABLE;
  } catch {
    return UNREADABLE;
  }
}

/** Replaces the provider's gzipped copy of OpenTofu's output with its text, without colour codes. */
export function unpackMessage(message: string): string {
  let first = true;
  const text = message
    .slice(0, MAX_BYTES)
    .replace(ENVELOPE, (_, packed: string) => {
      const output = first ? unpack(packed) : '';
      first = false;
      return `\n\n${output}\n`;
    });
  return stripVTControlCharacters(text).replaceAll('\r', '');
}
