import { gzipSync } from 'node:zlib';
import { addressOf, type Block, type Instance } from './readModule';

const COLUMNS = 78;

/** A failed run. Its message packs the standard error as provider-opentofu does. */
export class TofuError extends Error {
  constructor(step: string, stderr: string) {
    const summary = /Error: (.*)/.exec(stderr)?.[1] ?? '';
    const packed = gzipSync(stderr).toString('base64');
    super(
      `${step}: OpenTofu encountered an error. Summary: ${summary}. To see the full error run: echo "${packed}" | base64 -d | gunzip`,
    );
  }
}

// The texts below are OpenTofu 1.11's.

export const WRONG_PASSPHRASE = `
Error: error loading state: decryption failed for all provided methods
attempted decryption failed for state: decryption failed: cipher: message authentication failed

`;

export const SHORT_PASSPHRASE = `
Error: Unable to build encryption key data

${wrap('key_provider.pbkdf2.state failed with error: passphrase is too short (minimum 16 characters)')}

`;

export function guardRefusal(instance: Instance, { line }: Block): string {
  const detail = `Resource ${addressOf(instance)} has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed. To avoid this error and continue with the plan, either disable lifecycle.prevent_destroy or reduce the scope of the plan using the -target flag.`;
  return `
Error: Instance cannot be destroyed

  on main.tf line ${line}:
${String(line).padStart(4)}: resource "${instance.type}" "${instance.label}" {

${wrap(detail)}
`;
}

export function providerFailure(summary: string): string {
  return `\nError: ${summary}\n\n`;
}

function wrap(text: string): string {
  return text
    .replace(new RegExp(`(.{1,${COLUMNS - 1}})(?: |$)`, 'g'), '$1\n')
    .trimEnd();
}
