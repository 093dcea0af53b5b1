import { stripVTControlCharacters } from 'node:util';
import { constants, gunzipSync } from 'node:zlib';

const MAX_BYTES = 256 * 1024;
const ENVELOPE =
  /\.? ?To see the full error run: echo "?([^"\s]*)"?(?: \| base64 -d \| gunzip)?/g;
const UNREADABLE = '(The full error is damaged or too large to show.)';

function unpack(packed: string): string | undefined {
  try {
    // A flush in place of a finish gives what there is of a message that was cut.
    const bytes = gunzipSync(Buffer.from(packed, 'base64'), {
      maxOutputLength: MAX_BYTES,
      finishFlush: constants.Z_SYNC_FLUSH,
    });
    return bytes.toString().trim() || undefined;
  } catch {
    return undefined;
  }
}

/** Replaces the provider's gzipped copy of OpenTofu's output with its text, without colour codes. */
export function unpackMessage(message: string): string {
  let text = message.slice(0, MAX_BYTES);
  const [envelope] = text.matchAll(ENVELOPE);
  if (envelope) {
    const output = unpack(envelope[1]);
    const plain = text.replace(ENVELOPE, '');
    // The summary only repeats one line of the output, and may end in the middle of a secret.
    text = output
      ? `${plain.replace(/ Summary: .*/, '')}\n\n${output}`
      : `${plain}\n\n${UNREADABLE}`;
  }
  return stripVTControlCharacters(text).replaceAll('\r', '');
}
