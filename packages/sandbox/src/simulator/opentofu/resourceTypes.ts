import { randomBytes } from 'node:crypto';
import type { Buckets } from '../../minio/Buckets';
import type { Zone } from '../../netbird/Zone';
import type { Block } from './readModule';

// The provider passes on a Python traceback that names no bucket. This is its shape, shortened.
const B2_UNAUTHORIZED = `Traceback (most recent call last):
  File "b2_terraform/provider_tool.py", in resource_delete
  File "b2sdk/_internal/api.py", in delete_bucket
b2sdk._internal.exception.Unauthorized: unauthorized for application key with capabilities 'listKeys,writeKeys,deleteKeys,listBuckets,readBuckets,writeBuckets' (unauthorized)`;

/** What a provider does for one type of resource. It fails with that provider's words. */
export interface ResourceType {
  exists(id: string): Promise<boolean>;
  /** Gives the id. */
  create(name: string, block: Block): Promise<string>;
  destroy(id: string): Promise<void>;
}

export function resourceTypes(
  store: Buckets,
  zone: Zone,
): Record<string, ResourceType> {
  const bucket = (
    duplicate: (name: string) => string,
  ): Omit<ResourceType, 'destroy'> => ({
    exists: name => store.bucketExists(name),
    async create(name) {
      if (await store.bucketExists(name)) throw new Error(duplicate(name));
      await store.createBucket(name);
      return name;
    },
  });

  return {
    minio_s3_bucket: {
      ...bucket(name => `[FATAL] bucket already exists! (${name})`),
      async destroy(name) {
        if (!(await store.isEmpty(name))) {
          throw new Error(
            `bucket "${name}" is not empty. Set force_destroy = true to delete all objects and the bucket, or manually empty the bucket first`,
          );
        }
        await store.deleteBucket(name);
      },
    },
    b2_bucket: {
      ...bucket(name => `Bucket name is already in use: ${name}`),
      // The cluster's key lacks the deleteBuckets capability.
      destroy: () => Promise.reject(new Error(B2_UNAUTHORIZED)),
    },
    b2_application_key: {
      exists: async () => true,
      create: async () => randomBytes(12).toString('hex'),
      destroy: async () => {},
    },
    netbird_dns_record: {
      exists: async id => zone.records().some(record => record.id === id),
      create: async (name, { content = '' }) =>
        zone.addRecord({ name, content }).id,
      destroy: async id => zone.removeRecord(id),
    },
  };
}
