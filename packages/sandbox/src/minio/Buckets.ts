import {
  AbortMultipartUploadCommand,
  CreateBucketCommand,
  DeleteBucketCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  ListBucketsCommand,
  ListMultipartUploadsCommand,
  ListObjectVersionsCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';

export interface S3Access {
  endpoint: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export const REGION = 'us-east-1';

/** The buckets of one S3 server. */
export class Buckets {
  readonly client: S3Client;

  constructor({ endpoint, accessKeyId, secretAccessKey }: S3Access) {
    this.client = new S3Client({
      endpoint,
      region: REGION,
      forcePathStyle: true,
      defaultsMode: 'standard',
      credentials: { accessKeyId, secretAccessKey },
    });
  }

  async createBucket(Bucket: string): Promise<void> {
    await this.client.send(new CreateBucketCommand({ Bucket }));
  }

  async deleteBucket(Bucket: string): Promise<void> {
    await this.client.send(new DeleteBucketCommand({ Bucket }));
  }

  async listBuckets(): Promise<string[]> {
    const answer = await this.client.send(new ListBucketsCommand({}));
    return answer.Buckets?.flatMap(bucket => bucket.Name ?? []) ?? [];
  }

  async bucketExists(name: string): Promise<boolean> {
    return (await this.listBuckets()).includes(name);
  }

  async putObject(
    Bucket: string,
    Key: string,
    Body: string | Uint8Array,
  ): Promise<void> {
    await this.client.send(new PutObjectCommand({ Bucket, Key, Body }));
  }

  async readObject(Bucket: string, Key: string): Promise<string | undefined> {
    try {
      const { Body } = await this.client.send(
        new GetObjectCommand({ Bucket, Key }),
      );
      return await Body?.transformToString();
    } catch (error) {
      if ((error as Error).name === 'NoSuchKey') return undefined;
      throw error;
    }
  }

  async deleteObject(
    Bucket: string,
    Key?: string,
    VersionId?: string,
  ): Promise<void> {
    await this.client.send(new DeleteObjectCommand({ Bucket, Key, VersionId }));
  }

  /** Whether the bucket holds no version and no delete marker. */
  async isEmpty(bucket: string): Promise<boolean> {
    return (await this.#someVersions(bucket)).length === 0;
  }

  /** Removes every version, delete marker and unfinished upload. */
  async emptyBucket(Bucket: string): Promise<void> {
    while (!(await this.isEmpty(Bucket))) {
      for (const { Key, VersionId } of await this.#someVersions(Bucket)) {
        await this.deleteObject(Bucket, Key, VersionId);
      }
    }
    const { Uploads = [] } = await this.client.send(
      new ListMultipartUploadsCommand({ Bucket }),
    );
    for (const { Key, UploadId } of Uploads) {
      await this.client.send(
        new AbortMultipartUploadCommand({ Bucket, Key, UploadId }),
      );
    }
  }

  async #someVersions(
    Bucket: string,
  ): Promise<{ Key?: string; VersionId?: string }[]> {
    const { Versions = [], DeleteMarkers = [] } = await this.client.send(
      new ListObjectVersionsCommand({ Bucket }),
    );
    return [...Versions, ...DeleteMarkers];
  }
}
