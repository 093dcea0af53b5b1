import { FAILURE_KINDS, type FailureCode } from './failureKinds';
import { dropQuotedSource, redact } from './redact';
import { unpackMessage } from './unpackMessage';

/** A `Synced=False` message, recognised and made safe to show. */
export interface Failure {
  code: FailureCode;
  text: string;
}

const MAX_LENGTH = 4000;
// The Backblaze provider reports a Python traceback, of which only the last line tells a person anything.
const PYTHON_FRAMES = /^ +File "[^"\n]*", line \d+.*\n(?: {4,}.*\n)*/gm;

/** Keeps both ends, since the cause can be at either. */
function shorten(text: string): string {
  const half = MAX_LENGTH / 2;
  return text.length > MAX_LENGTH
    ? `${text.slice(0, half)}\n…\n${text.slice(-half)}`
    : text;
}

/** Never throws. `secrets` are literal values that must not survive in the text. */
export function readFailure(message: string, secrets: string[]): Failure {
  const output = dropQuotedSource(unpackMessage(message));
  // OpenTofu wraps lines in the middle of the phrases that we look for.
  const unwrapped = output.replace(/\s+/g, ' ');
  const kind = FAILURE_KINDS.find(({ markers }) =>
    markers.every(marker => marker.test(unwrapped)),
  );
  const text = redact(output.replace(PYTHON_FRAMES, ''), secrets)
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  return { code: kind?.code ?? 'unrecognised', text: shorten(text) };
}
