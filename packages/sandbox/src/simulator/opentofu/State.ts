import { createHash } from 'node:crypto';
import type { Buckets } from '../../minio/Buckets';
import type { Instance } from './readModule';
import { SHORT_PASSPHRASE, TofuError, WRONG_PASSPHRASE } from './TofuError';

export type Created = Instance & { id: string };

/**
 * What a workspace has created, kept where OpenTofu would keep its state. It
 * is not encrypted, but like the real one it opens with one passphrase only.
 */
export class State {
  instances: Created[] = [];
  exists = false;
  readonly #fingerprint: string;

  constructor(
    private readonly store: Buckets,
    private readonly bucket: string,
    private readonly key: string,
    private readonly passphrase: string,
  ) {
    this.#fingerprint = createHash('sha256').update(passphrase).digest('hex');
  }

  async load(): Promise<void> {
    if (this.passphrase.length < 16) {
      throw new TofuError(
        'cannot initialize tofu configuration',
        SHORT_PASSPHRASE,
      );
    }
    const text = await this.store.readObject(this.bucket, this.key);
    if (!text) return;
    const { fingerprint, instances } = JSON.parse(text);
    if (fingerprint !== this.#fingerprint) {
      throw new TofuError(
        'cannot diff (i.e. plan) tofu configuration',
        WRONG_PASSPHRASE,
      );
    }
    this.instances = instances;
    this.exists = true;
  }

  async save(): Promise<void> {
    const state = { fingerprint: this.#fingerprint, instances: this.instances };
    await this.store.putObject(this.bucket, this.key, JSON.stringify(state));
  }

  async delete(): Promise<void> {
    await this.store.deleteObject(this.bucket, this.key);
  }
}
