import {
  backblaze,
  compose,
  composite,
  hetzner,
  route,
  site,
} from './__testUtils__/inputs';

jest.setTimeout(60_000);

const HCL = [
  'a" = {}\n}\nresource "x" "y" {\n"b',
  '${file("secret")}',
  '%{ if true }a%{ endif }',
  'wiki-hz\n',
  'a\\',
];

describe('the Composition refuses', () => {
  it.each([...HCL, 'Upper-Case', 'ab', 'a'.repeat(64), '/folder', undefined])(
    'the bucket %j',
    async bucket => {
      await expect(compose({ schedules: [hetzner(bucket)] })).rejects.toThrow(
        'Schedule schedule-hetzner: spec.backend.s3.bucket must be',
      );
    },
  );

  it.each(HCL)('the hostname %j', async hostname => {
    await expect(compose({ routes: [route([hostname])] })).rejects.toThrow(
      'HTTPRoute web: a hostname is not a DNS name',
    );
  });

  it.each(HCL)('the output name %j', async text => {
    const schedule = backblaze('wiki-b2', { keyPrefix: `b2_${text}` });
    await expect(compose({ schedules: [schedule] })).rejects.toThrow(
      'a key of workspace-outputs must be',
    );
  });

  it.each(HCL)('the zone %j', async zoneId => {
    const xr = composite('wiki', { dns: { ...site.dns, zoneId } });
    await expect(compose({ composite: xr })).rejects.toThrow(
      'has a character that is not allowed',
    );
  });

  it.each([
    'https://elsewhere.example',
    `${site.stores.hetzner.endpoint}.elsewhere.example`,
    undefined,
  ])('the endpoint %j, which is no configured store', async endpoint => {
    const schedule = hetzner('wiki-hz', { s3: { endpoint } });
    await expect(compose({ schedules: [schedule] })).rejects.toThrow(
      'is neither of the endpoints in spec.stores',
    );
  });

  it('a labelled Schedule without an S3 backend', async () => {
    const schedule = { ...hetzner('wiki-hz'), spec: {} };
    await expect(compose({ schedules: [schedule] })).rejects.toThrow(
      'spec.backend.s3.bucket must be',
    );
  });

  it('two buckets that would share one key of workspace-outputs', async () => {
    const schedules = [backblaze('wiki-b2'), backblaze('media', { name: 'b' })];
    await expect(compose({ schedules })).rejects.toThrow(
      'key b2_key_id of workspace-outputs already holds another value',
    );
  });

  it('a second TofuWorkspace, which would share the state', async () => {
    const second = composite();
    second.metadata.name = 'second';
    await expect(compose({ composite: second })).rejects.toThrow(
      'it must be named workspace',
    );
  });
});

describe('names', () => {
  async function names(cluster: string, namespace: string, uid = 'first') {
    const xr = composite(namespace, { state: { ...site.state, cluster } });
    xr.metadata.uid = uid;
    const { workspace, config } = await compose({ composite: xr });
    expect(workspace.spec.providerConfigRef.name).toBe(config.metadata.name);
    return {
      state: workspace.metadata.annotations?.['crossplane.io/external-name'],
      config: config.metadata.name,
    };
  }

  it('keep the state apart for each cluster and namespace', async () => {
    const all = await Promise.all([
      names('talos', 'wiki'),
      names('staging', 'wiki'),
      names('a-b', 'c'),
      names('a', 'b-c'),
      names('talos', 'default'),
    ]);
    expect(all.map(each => each.state)).toEqual([
      'talos_wiki',
      'staging_wiki',
      'a-b_c',
      'a_b-c',
      'talos_default',
    ]);
  });

  it('survive recreating the composite', async () => {
    expect(await names('talos', 'wiki', 'second')).toEqual({
      state: 'talos_wiki',
      config: 'tofu-wiki',
    });
  });

  it('of ProviderConfigs differ and fit a label, however long the namespace', async () => {
    const stem = 'n'.repeat(62);
    const a = await names('talos', `${stem}a`);
    const b = await names('talos', `${stem}b`);
    expect(a.config).not.toBe(b.config);
    expect(a.config).toHaveLength(63);
  });
});

describe('the composed objects', () => {
  it('take every secret by reference', async () => {
    const { workspace, module, configuration } = await compose();
    const { env, ...rest } = workspace.spec.forProvider;
    expect(Object.keys(rest).sort()).toEqual(['module', 'source']);
    expect(env.filter((each: object) => 'value' in each)).toEqual([]);
    expect(env).toContainEqual({
      name: 'TF_VAR_passphrase',
      secretKeyRef: { name: 'tofu-encryption', key: 'passphrase' },
    });
    expect(module).not.toContain('passphrase');
    expect(configuration.match(/passphrase *=.*/g)).toEqual([
      'passphrase = var.passphrase',
    ]);
  });

  it('hold a Usage for the ProviderConfig and for every Secret that is read', async () => {
    const { workspace, usages } = await compose();
    const secrets = new Set<string>(
      workspace.spec.forProvider.env.map(
        (each: any) => `Secret/${each.secretKeyRef.name}`,
      ),
    );
    expect(
      usages
        .map(({ spec }) => `${spec.of.kind}/${spec.of.resourceRef.name}`)
        .sort(),
    ).toEqual(['ProviderConfig/tofu-wiki', ...secrets].sort());
    for (const { spec } of usages) {
      expect(spec.by).toEqual({
        apiVersion: workspace.apiVersion,
        kind: 'Workspace',
        resourceRef: { name: workspace.metadata.name },
      });
    }
  });

  it('never replay a refused deletion of a Secret', async () => {
    const { usages } = await compose();
    const replayed = usages.filter(({ spec }) => spec.replayDeletion);
    expect(replayed.map(({ spec }) => spec.of.kind)).toEqual([
      'ProviderConfig',
    ]);
  });

  it('give each Backblaze Schedule the key of its own bucket', async () => {
    const { module } = await compose({
      schedules: [
        backblaze('wiki-b2'),
        backblaze('media', { name: 'media', keyPrefix: 'b2_media' }),
      ],
    });
    const outputs = module.matchAll(
      /output "(\w+)" {\s+value += b2_application_key\.backup(\S+)\s+sensitive = true/g,
    );
    expect(
      Object.fromEntries([...outputs].map(match => match.slice(1))),
    ).toEqual({
      b2_key_id: '["wiki-b2"].application_key_id',
      b2_application_key: '["wiki-b2"].application_key',
      b2_media_key_id: '["media"].application_key_id',
      b2_media_application_key: '["media"].application_key',
    });
    expect(module).toMatch(
      /bucket_ids += \[b2_bucket\.backup\[each\.key\]\.bucket_id\]/,
    );
  });

  it.each([
    [[], 'False'],
    [[{ type: 'Synced', status: 'True' }], 'False'],
    [[{ type: 'Ready', status: 'False' }], 'False'],
    [[{ type: 'Ready', status: 'True' }], 'True'],
  ])('report a Workspace with %j as ready: %s', async (conditions, ready) => {
    const observed = { ...(await compose()).workspace, status: { conditions } };
    const { workspace } = await compose({ observed: { workspace: observed } });
    expect(workspace.metadata.annotations).toMatchObject({
      'gotemplating.fn.crossplane.io/ready': ready,
    });
  });
});
