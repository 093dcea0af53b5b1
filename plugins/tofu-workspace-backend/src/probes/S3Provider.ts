import {
  ListMultipartUploadsCommand,
  ListObjectVersionsCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { parseEndpoint } from './endpointKey';
import { ProbeError, type Provider } from './Provider';
import type { StoreSettings } from './settings';

const BUCKET_NAME = /^[a-z0-9][\w.-]{1,253}[a-z0-9]$/i;
// The SDK sends names with AWS's reserved endings to `<name>.<endpoint>`.
const RESERVED_ENDING = /--[a-z]+-s3$/i;

const REGION_IN_HOST = [
  /^s3\.([\w-]+)\.(?:backblazeb2|amazonaws)\.com$/,
  /^([\w-]+)\.your-objectstorage\.com$/,
];

const HINTS: Record<string, string> = {
  AccessDenied: "the probe's key may not list this bucket",
  InvalidAccessKeyId: "it does not know the probe's key",
  SignatureDoesNotMatch: "the probe's secret key is wrong",
  AuthorizationHeaderMalformed: "check the probe's region",
  PermanentRedirect: 'the bucket is at another endpoint',
  RequestTimeTooSkewed: "the portal's clock is wrong",
  InvalidBucketName: 'it allows no bucket of this name',
  NotImplemented: 'it cannot list versions or unfinished uploads',
  SlowDown: 'it asks for fewer requests',
};

/** Asks one store whether a bucket exists and whether it is empty. */
export class S3Provider implements Provider<{ empty: boolean }> {
  readonly title = 'The store';
  readonly host: string;
  private readonly client: S3Client;

  constructor(store: StoreSettings) {
    const url = parseEndpoint(store.endpoint)!;
    this.host = url.host;
    this.client = new S3Client({
      endpoint: url.href,
      region: store.region ?? regionOf(url.hostname),
      credentials: {
        accessKeyId: store.accessKeyId,
        secretAccessKey: store.secretAccessKey,
      },
      // A bucket's name comes from the cluster, so it stays out of the host name.
      forcePathStyle: true,
      followRegionRedirects: false,
      maxAttempts: 1,
      // The SDK looks up whatever is left unset in the environment and in
      // ~/.aws, and may then be told to ask the instance metadata service.
      defaultsMode: 'standard',
      retryMode: 'standard',
      authSchemePreference: [],
      sigv4aSigningRegionSet: async () => undefined,
      userAgentAppId: 'backstage-tofu-workspace',
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      disableClockSkewCorrection: false,
      disableS3ExpressSessionAuth: true,
      useArnRegion: false,
      useDualstackEndpoint: false,
      useFipsEndpoint: false,
    });
  }

  async ask(
    bucket: string,
    abortSignal: AbortSignal,
  ): Promise<{ empty: boolean } | undefined> {
    if (!BUCKET_NAME.test(bucket) || RESERVED_ENDING.test(bucket)) {
      throw new ProbeError('was not asked, as this is not a valid bucket name');
    }
    try {
      return { empty: await this.isEmpty(bucket, abortSignal) };
    } catch (error) {
      const { name, $metadata } = Object(error);
      const status = $metadata?.httpStatusCode;
      if (status === 404 && name === 'NoSuchBucket') {
        return undefined;
      }
      throw status ? refusal(status, name) : error;
    }
  }

  close(): void {
    this.client.destroy();
  }

  private async isEmpty(
    Bucket: string,
    abortSignal: AbortSignal,
  ): Promise<boolean> {
    const versions = await this.client.send(
      new ListObjectVersionsCommand({ Bucket, MaxKeys: 1 }),
      { abortSignal },
    );
    if (versions.Versions?.length || versions.DeleteMarkers?.length) {
      return false;
    }
    assertWhole(Bucket, versions.Name, versions);

    const uploads = await this.client.send(
      new ListMultipartUploadsCommand({ Bucket, MaxUploads: 1 }),
      { abortSignal },
    );
    if (uploads.Uploads?.length) {
      return false;
    }
    assertWhole(Bucket, uploads.Bucket, uploads);
    return true;
  }
}

/** The SDK reads any page with status 200, such as a proxy's, as a listing of nothing. */
function assertWhole(
  bucket: string,
  listed: string | undefined,
  listing: { IsTruncated?: boolean },
): void {
  if (
    listed?.toLowerCase() !== bucket.toLowerCase() ||
    listing.IsTruncated !== false
  ) {
    throw new ProbeError('did not answer with a whole listing of this bucket');
  }
}

function refusal(status: number, code: string): ProbeError {
  if (Object.hasOwn(HINTS, code)) {
    return new ProbeError(`answered ${status} ${code}: ${HINTS[code]}`);
  }
  return new ProbeError(`answered ${status} instead of a listing`);
}

function regionOf(hostname: string): string {
  const regions = REGION_IN_HOST.map(pattern => pattern.exec(hostname)?.[1]);
  return regions.find(Boolean) ?? 'us-east-1';
}
