import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../process/ports';
import { Scope, type Stoppable } from '../process/Scope';
import { answers, startServer } from '../process/startServer';
import { Buckets, REGION, type S3Access } from './Buckets';

export type Minio = Buckets & S3Access & Stoppable & { region: string };

export function startMinio(options: { logDir?: string } = {}): Promise<Minio> {
  return Scope.open(async scope => {
    const dir = await scope.tempDir('minio');
    const address = `${LOOPBACK}:${await freePort()}`;
    const access = {
      endpoint: `http://${address}`,
      accessKeyId: randomBytes(10).toString('hex'),
      secretAccessKey: randomBytes(20).toString('hex'),
    };
    const buckets = new Buckets(access);
    scope.add(
      await startServer({
        name: 'minio',
        command: 'minio',
        args: ['server', '--quiet', '--address', address, join(dir, 'data')],
        env: {
          HOME: dir,
          MINIO_ROOT_USER: access.accessKeyId,
          MINIO_ROOT_PASSWORD: access.secretAccessKey,
          MINIO_UPDATE: 'off',
          MINIO_BROWSER: 'off',
        },
        logDir: options.logDir ?? dir,
        isReady: answers(`${access.endpoint}/minio/health/cluster`),
      }),
    );
    scope.add({ stop: async () => buckets.client.destroy() });
    return Object.assign(buckets, access, { region: REGION, stop: scope.stop });
  });
}
