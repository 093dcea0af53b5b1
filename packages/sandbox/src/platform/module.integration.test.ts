import { GetObjectCommand } from '@aws-sdk/client-s3';
import { randomBytes } from 'node:crypto';
import { writeTree } from '../gitops/Tree';
import type { KubeObject } from '../kubernetes/objects';
import { type Minio, startMinio } from '../minio/startMinio';
import { run } from '../process/run';
import { Scope } from '../process/Scope';
import { cases } from './__testUtils__/cases';
import {
  backblaze,
  compose,
  composite,
  hetzner,
  site,
} from './__testUtils__/inputs';

jest.setTimeout(240_000);

const scope = new Scope();
afterAll(scope.stop);

/**
 * The providers cannot be downloaded in a test. This turns each resource into
 * the built-in terraform_data, keeping its for_each and its lifecycle, and
 * drops what refers to a provider.
 */
function withoutProviders(hcl: string): string {
  return hcl
    .replace(/^terraform {\n {2}required_providers[^]*?^}/m, '')
    .replace(/^(provider|output) "\w+" ({}|{[^]*?^})/gm, '')
    .replace(/^resource "(\w+)" "\w+" {([^]*?)^}/gm, (_, type, body) => {
      const kept = body.match(/for_each.*|lifecycle {[^}]*}/g).join('\n');
      return `resource "terraform_data" "${type}" {\n${kept}\n}`;
    });
}

describe('OpenTofu reads the module for', () => {
  it.each(cases)('$name', async ({ input, guarded = true, ...expected }) => {
    const { module, configuration } = await compose(input);
    const cwd = await scope.tempDir('module');
    const tofu = (...args: string[]) => run('tofu', args, { cwd });

    await run('tofu', ['fmt', '-'], { input: configuration });
    await writeTree(cwd, { 'main.tf': module });
    // Unlike fmt, this decodes every block. It downloads nothing.
    expect((await tofu('providers')).match(/\w+\/\w+(?=])/g)?.sort()).toEqual([
      'aminueza/minio',
      'backblaze/b2',
      'netbirdio/netbird',
    ]);

    await writeTree(cwd, { 'main.tf': withoutProviders(module) });
    const plan = await tofu('plan', '-no-color');
    const planned = (type: string) =>
      [...plan.matchAll(/# terraform_data\.(\w+)\["(.*)"\] will be created/g)]
        .filter(match => match[1] === type)
        .map(match => match[2]);
    expect(planned('minio_s3_bucket')).toEqual(expected.hetzner ?? []);
    expect(planned('b2_bucket')).toEqual(expected.backblaze ?? []);
    expect(planned('b2_application_key')).toEqual(expected.backblaze ?? []);
    expect(planned('netbird_dns_record')).toEqual(expected.hostnames ?? []);
    expect(module.match(/(prevent|force)_destroy.*/g)).toEqual([
      `prevent_destroy = ${guarded}`,
      `prevent_destroy = ${guarded}`,
    ]);
  });
});

describe('with its state in S3', () => {
  const schedules = [hetzner('wiki-hz'), backblaze('wiki-b2')];
  const passphrase = randomBytes(32).toString('hex');
  let minio: Minio;
  let cwd: string;

  /** Runs tofu as provider-opentofu would for these Schedules. */
  async function tofu(
    command: string,
    declared: KubeObject[],
    retainBuckets = true,
  ) {
    const state = {
      ...site.state,
      endpoint: minio.endpoint,
      region: minio.region,
    };
    const { module, configuration, workspace } = await compose({
      composite: composite('wiki', { state, retainBuckets }),
      schedules: declared,
    });
    await writeTree(cwd, {
      'main.tf': withoutProviders(module),
      'config.tf': withoutProviders(configuration),
    });
    const secrets: Record<string, string> = {
      passphrase,
      's3-access-key-id': minio.accessKeyId,
      's3-secret-access-key': minio.secretAccessKey,
    };
    const env = Object.fromEntries(
      workspace.spec.forProvider.env.map((each: any) => [
        each.name,
        secrets[each.secretKeyRef.key],
      ]),
    );
    const name = workspace.metadata.annotations!['crossplane.io/external-name'];
    const args = command.replace('<name>', name).split(' ');
    return run('tofu', args, {
      cwd,
      env: { ...env, TF_CLI_ARGS: '-no-color' },
    });
  }

  beforeAll(async () => {
    minio = scope.add(await startMinio());
    cwd = await scope.tempDir('state');
    await minio.createBucket(site.state.bucket);
    await tofu('init', schedules);
    await tofu('workspace new <name>', schedules);
    await tofu('apply -auto-approve', schedules);
  });

  it('the state is encrypted, under the cluster and namespace', async () => {
    const { Body } = await minio.client.send(
      new GetObjectCommand({
        Bucket: site.state.bucket,
        Key: 'env:/talos_wiki/state.tfstate',
      }),
    );
    const state = await Body!.transformToString();
    expect(JSON.parse(state)).toHaveProperty('encrypted_data');
    expect(state).not.toContain('wiki-hz');
  });

  it.each([
    ['the last Hetzner Schedule is removed', [schedules[1]], 'wiki-hz'],
    [
      'the last Backblaze Schedule loses its label',
      [
        schedules[0],
        { ...schedules[1], metadata: { name: 'b', namespace: 'wiki' } },
      ],
      'wiki-b2',
    ],
    ['a bucket is renamed', [hetzner('renamed'), schedules[1]], 'wiki-hz'],
  ])('the guard holds when %s', async (_, declared, bucket) => {
    await expect(tofu('plan', declared)).rejects.toThrow(
      new RegExp(`Instance cannot be destroyed[^]*"${bucket}"`),
    );
  });

  it('a destroy is refused until retainBuckets is false', async () => {
    await expect(tofu('plan -destroy', schedules)).rejects.toThrow(
      'Instance cannot be destroyed',
    );
    expect(await tofu('plan -destroy', schedules, false)).toContain(
      '3 to destroy',
    );
  });
});
