import { join } from 'node:path';
import { checkoutPath } from '../checkout';
import { layOutRepository } from '../gitops/layOutRepository';
import { generateAgeKey } from '../gitops/sops';
import { writeTree } from '../gitops/Tree';
import { hasUpstreamCrds } from '../kubernetes/crds';
import { kinds } from '../kubernetes/kinds';
import { parseManifests } from '../kubernetes/manifests';
import { type KubeObject, ref } from '../kubernetes/objects';
import {
  type ControlPlane,
  startControlPlane,
} from '../kubernetes/startControlPlane';
import { run } from '../process/run';
import { Scope } from '../process/Scope';
import { cases } from './__testUtils__/cases';
import { compose, composite, site } from './__testUtils__/inputs';

jest.setTimeout(240_000);

const scope = new Scope();
let cluster: ControlPlane;
let repo: string;
let app: KubeObject[];
let configs: KubeObject[];

async function build(dir: string) {
  return parseManifests(await run('kustomize', ['build', dir]));
}

function named(objects: KubeObject[], kind: string, name: string) {
  return objects.find(
    each => each.kind === kind && each.metadata.name === name,
  )!;
}

async function applyInNamespace(object: KubeObject) {
  await cluster.admin.apply(ref(kinds.namespace, object.metadata.namespace!));
  return cluster.admin.apply(object);
}

beforeAll(async () => {
  repo = await scope.tempDir('repo');
  const { recipient } = await generateAgeKey();
  await writeTree(
    repo,
    await layOutRepository({
      recipient,
      apps: [
        {
          name: 'wiki',
          workspace: true,
          backups: true,
          hostnames: ['wiki.int.kueber.eu'],
        },
      ],
      site: {
        'state.bucket': 'our-state',
        'stores.hetzner.endpoint': 'https://hetzner.example',
        'stores.backblaze.endpoint': 'https://backblaze.example',
        'dns.zoneId': 'our-zone',
        'credentials.store': 'our-store',
        'credentials.objectStorage': 'our-keys',
        'credentials.netbird': 'our-token',
      },
    }),
  );
  app = await build(join(repo, 'k8s/apps/wiki/talos'));
  configs = await build(checkoutPath('platform/configs/talos/crossplane'));
  cluster = scope.add(
    await startControlPlane({
      crds: hasUpstreamCrds() ? 'upstream' : 'minimal',
    }),
  );
});
afterAll(scope.stop);

describe('Kustomize', () => {
  it('copies the site values into the app, and drops the Site', () => {
    expect(named(app, 'TofuWorkspace', 'workspace').spec).toMatchObject({
      retainBuckets: true,
      state: { bucket: 'our-state', cluster: 'talos' },
      dns: { zoneId: 'our-zone', gateways: ['internal', 'envoy-internal'] },
    });
    for (const store of ['hetzner', 'backblaze']) {
      expect(
        named(app, 'Schedule', `schedule-${store}`).spec.backend.s3,
      ).toMatchObject({
        endpoint: `https://${store}.example`,
        bucket: expect.stringMatching(/^restic-\w\w-wiki-[0-9a-f]{8}$/),
      });
    }
    expect([...app, ...configs].map(each => each.kind)).not.toContain('Site');
  });

  it('copies the site values into the External Secrets', async () => {
    const sources = (
      await build(join(repo, 'k8s/platform/configs/talos/crossplane'))
    )
      .filter(each => each.kind === 'ClusterExternalSecret')
      .flatMap(({ spec: { externalSecretSpec: spec } }) =>
        spec.data.map(
          (each: any) => `${spec.secretStoreRef.name}/${each.remoteRef.key}`,
        ),
      );
    expect(new Set(sources)).toEqual(
      new Set(['our-store/our-keys', 'our-store/our-token']),
    );
  });

  it('leaves no reference to a Secret key that nothing supplies', async () => {
    const schedules = app.filter(each => each.kind === 'Schedule');
    const { workspace, module } = await compose({
      composite: named(app, 'TofuWorkspace', 'workspace'),
      schedules,
    });
    const { labels } = named(app, 'Namespace', 'wiki').metadata;
    const supplied = [...module.matchAll(/^output "(\w+)"/gm)].map(
      ([, key]) => `${workspace.spec.writeConnectionSecretToRef.name}/${key}`,
    );
    for (const { kind, metadata, spec, stringData } of [...app, ...configs]) {
      if (kind === 'Secret') {
        supplied.push(
          ...Object.keys(stringData).map(key => `${metadata.name}/${key}`),
        );
      } else if (kind === 'ClusterExternalSecret') {
        const { target, data } = spec.externalSecretSpec;
        supplied.push(
          ...data.map((each: any) => `${target.name}/${each.secretKey}`),
        );
      }
    }
    const read = [
      ...workspace.spec.forProvider.env.map((each: any) => each.secretKeyRef),
      ...schedules.flatMap(({ spec: { backend } }) => [
        backend.repoPasswordSecretRef,
        backend.s3.accessKeyIDSecretRef,
        backend.s3.secretAccessKeySecretRef,
      ]),
    ].map(({ name, key }) => `${name}/${key}`);

    expect(read.filter(each => !supplied.includes(each))).toEqual([]);
    const selected = configs.flatMap(
      each => each.spec?.namespaceSelectors ?? [],
    );
    expect(
      Object.assign({}, ...selected.map(each => each.matchLabels)),
    ).toEqual(labels);
  });
});

describe('the XRD', () => {
  it('guards the buckets by default', async () => {
    const xr = composite('defaults', {
      retainBuckets: undefined,
      state: { ...site.state, key: undefined },
      dns: { address: site.dns.address, zoneId: site.dns.zoneId },
    });
    expect((await applyInNamespace(xr)).spec).toEqual(composite().spec);
  });

  it.each([
    ['retainBuckets', { retainBuckets: 'false' }],
    ['retainBucket', { retainBucket: false }],
    ['state', { state: undefined }],
    ['state.cluster', { state: { ...site.state, cluster: 'a_b' } }],
    [
      'state.key',
      { state: { ...site.state, key: '../talos_shop/state.tfstate' } },
    ],
    [
      'state.endpoint',
      { state: { ...site.state, endpoint: 'no.scheme.example' } },
    ],
    ['dns.address', { dns: { ...site.dns, address: 'gateway' } }],
    ['dns.zoneId', { dns: { ...site.dns, zoneId: '${var.passphrase}' } }],
  ])('refuses a bad spec.%s', async (field, spec) => {
    await expect(applyInNamespace(composite('invalid', spec))).rejects.toThrow(
      `spec.${field}:`,
    );
  });

  it.each(['cluster', 'bucket', 'key'])(
    'refuses to change spec.state.%s',
    async field => {
      const xr = await applyInNamespace(composite('immutable'));
      await expect(
        cluster.admin.patch(xr, { spec: { state: { [field]: 'other' } } }),
      ).rejects.toThrow('cannot change, or the workspace would lose its state');
    },
  );
});

describe("the portal's role", () => {
  it('only reads, and names no core kind but namespaces', async () => {
    const objects = await build(checkoutPath('platform/reader'));
    const { rules } = named(objects, 'ClusterRole', 'tofu-workspace-reader');
    expect(new Set(rules.flatMap((rule: any) => rule.verbs))).toEqual(
      new Set(['get', 'list', 'watch']),
    );
    expect(JSON.stringify(rules)).not.toContain('*');
    expect(
      rules
        .filter((rule: any) => rule.apiGroups.includes(''))
        .flatMap((rule: any) => rule.resources),
    ).toEqual(['namespaces']);
  });

  it('lists Workspaces and is refused Secrets', async () => {
    const get = (path: string) =>
      run('kubectl', [
        '--kubeconfig',
        cluster.readerKubeconfig,
        'get',
        '--raw',
        path,
      ]);
    expect(
      await get(`/apis/${kinds.workspace.apiVersion}/workspaces`),
    ).toContain('WorkspaceList');
    await expect(get('/api/v1/secrets')).rejects.toThrow(
      'secrets is forbidden',
    );
  });
});

(hasUpstreamCrds() ? describe : describe.skip)(
  'the upstream CRDs (skipped where ../shared is absent), strictly validated,',
  () => {
    const inNamespace = (object: KubeObject, namespace?: string) => ({
      ...object,
      metadata: { ...object.metadata, namespace },
    });

    it('refuse a misspelt field', async () => {
      const { workspace } = await compose();
      workspace.spec.forProvider.modul = '';
      await expect(
        applyInNamespace(inNamespace(workspace, 'typo')),
      ).rejects.toThrow(
        '.spec.forProvider.modul: field not declared in schema',
      );
    });

    it.each(cases)('accept what is composed for $name', async ({ input }) => {
      const { namespace } = (input.composite ?? composite()).metadata;
      const { objects } = await compose(input);
      expect(objects).toHaveLength(6);
      for (const object of objects) {
        expect(
          await applyInNamespace(inNamespace(object, namespace)),
        ).toMatchObject(object);
      }
    });

    it("accept an app's Schedules and TofuWorkspace", async () => {
      const objects = app.filter(({ kind }) =>
        ['Schedule', 'TofuWorkspace'].includes(kind),
      );
      expect(objects).toHaveLength(3);
      for (const object of objects) {
        expect(await applyInNamespace(object)).toMatchObject(object);
      }
    });

    // The CRDs of Function, Provider and ClusterExternalSecret are not at hand.
    it.each(['CompositeResourceDefinition', 'Composition', 'ClusterRole'])(
      'accept the %s',
      async kind => {
        const object = configs.find(each => each.kind === kind)!;
        expect(await cluster.admin.apply(object)).toMatchObject(object);
      },
    );

    it.each(['tofu-workspace-credentials', 'netbird-credentials'])(
      'accept the ExternalSecret %s',
      async name => {
        const spec = named(configs, 'ClusterExternalSecret', name).spec
          .externalSecretSpec;
        const object = { ...ref(kinds.externalSecret, name, 'wiki'), spec };
        expect(await applyInNamespace(object)).toMatchObject(object);
      },
    );
  },
);
