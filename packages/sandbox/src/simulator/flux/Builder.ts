import { join } from 'node:path';
import { decryptObject } from '../../gitops/sops';
import { parseManifests } from '../../kubernetes/manifests';
import type { KubeObject } from '../../kubernetes/objects';
import { run } from '../../process/run';

/** Builds a path with real kustomize, then decrypts with real sops: Flux's order. */
export class Builder {
  readonly #decrypted = new Map<string, KubeObject>();

  constructor(
    private readonly dir: string,
    private readonly identity: string,
  ) {}

  async build({ spec }: KubeObject): Promise<KubeObject[]> {
    const yaml = await run('kustomize', [
      ...['build', '--load-restrictor', 'LoadRestrictionsNone'],
      join(this.dir, spec.path ?? '.'),
    ]);
    const objects = [];
    for (const object of parseManifests(yaml)) {
      if (object.sops?.mac && !spec.decryption) {
        throw new Error(
          `${object.kind}/${object.metadata.name} is SOPS encrypted, configuring decryption is required for this secret to be reconciled`,
        );
      }
      objects.push(object.sops?.mac ? await this.#decrypt(object) : object);
    }
    return objects;
  }

  async #decrypt(object: KubeObject): Promise<KubeObject> {
    const key = JSON.stringify(object);
    const plain =
      this.#decrypted.get(key) ?? (await decryptObject(object, this.identity));
    this.#decrypted.set(key, plain);
    return plain;
  }
}
