import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { checkoutPath, run } from 'sandbox';
import { parse, parseAllDocuments } from 'yaml';
import {
  bucketsOf,
  Checkout,
  COMPONENT,
  type Files,
  fixture,
  namespaceYaml,
  NOTES,
  ofKind,
  sopsConfig,
  useCheckouts,
  wiringOf,
} from '../__testUtils__/Checkout';
import { isRemote } from '../kustomize/Kustomization';

jest.setTimeout(120_000);
useCheckouts();

const CORPUS = checkoutPath('../shared/data/real-files');
const withCorpus = existsSync(CORPUS) ? describe : describe.skip;
const namesIn = (folder: string) =>
  existsSync(CORPUS) ? readdirSync(`${CORPUS}/${folder}`) : ['absent'];

const ADD = 'tofu:workspace:add';

withCorpus('kustomizations of public repositories (need ../shared)', () => {
  // Deep enough that every relative entry stays inside the checkout.
  const OVERLAY = 'a/b/c/d/e/f/g/notes';
  const FILE = `${OVERLAY}/kustomization.yaml`;
  const REFUSED: Record<string, string> = {
    'JJGadgets__Biohazard__4.yaml': 'ignores this second YAML document',
    'kubeflow__manifests__6.yaml': 'namePrefix would rename',
    'gavinmcfall__home-ops__1.yaml': 'No Namespace reaches',
    'onedr0p__home-ops__1.yaml': 'No Namespace reaches',
    'sulibot__home-ops__1.yaml': 'No Namespace reaches',
    'ubiquitycluster__ubiquity__3.yaml': 'No Namespace reaches',
  };

  /** Stand-ins for what a kustomization lists, with a Namespace in the first. */
  function standIns(text: string): Files {
    const fields = parseAllDocuments(text)[0].toJS();
    const local = (list?: string[]) =>
      (list ?? [])
        .filter(each => !isRemote(each))
        .map(each => posix.join(OVERLAY, each));
    const files: Files = {};
    for (const folder of local(fields.components)) {
      files[`${folder}/kustomization.yaml`] = `${COMPONENT}labels: [{}]\n`;
    }
    local([...(fields.resources ?? []), ...(fields.bases ?? [])]).forEach(
      (path, index) => {
        const object = index
          ? `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: c${index} }\n`
          : namespaceYaml('notes');
        if (/\.ya?ml$/.test(path)) {
          files[path] = object;
        } else {
          files[`${path}/kustomization.yaml`] = 'resources: [object.yaml]\n';
          files[`${path}/object.yaml`] = object;
        }
      },
    );
    return files;
  }

  it.each(namesIn('kustomization'))('%s', async name => {
    const before = readFileSync(`${CORPUS}/kustomization/${name}`, 'utf8');
    const checkout = new Checkout({ ...standIns(before), [FILE]: before });
    const input = { app: 'notes', overlayPath: OVERLAY };
    const outcome = await checkout.run(ADD, input).then(
      output => `changed ${output.changedFiles.length} files`,
      error => error.message,
    );
    expect(outcome).toContain(REFUSED[name] ?? 'changed 3 files');
    if (name in REFUSED) return;

    const after = checkout.read(FILE);
    const added = /(\r?\n)?(components:\r?\n)? *- +["']?(\.\/)?workspace["']?/;
    expect([
      after.replace(added, ''),
      after.replace(/(\r?\n *- +(\.\/)?workspace)|(\.\/)?workspace(?=\])/, ''),
    ]).toContain(before);

    // The rest needs Helm charts, patch targets and hosts that are not here.
    const { kind, namespace, resources, bases, components } = parse(after);
    const local = (list?: string[]) => list?.filter(each => !isRemote(each));
    checkout.write({
      [FILE]: JSON.stringify({
        kind,
        namespace,
        resources: local(resources),
        bases: local(bases),
        components: local(components),
      }),
    });
    const objects = await checkout.build(
      OVERLAY,
      '--load-restrictor=LoadRestrictionsNone',
    );
    const rendered = ofKind(objects, 'Namespace')[0].metadata.name;
    expect(wiringOf(objects)).toEqual({
      workspaces: [`${rendered}/workspace`],
      secrets: [`${rendered}/tofu-encryption`],
      labels: [['true', 'true']],
    });
  });
});

withCorpus('SOPS configs of public repositories (need ../shared)', () => {
  const PLACES = [
    [NOTES, 'secret-workspace.yaml'],
    ['kubernetes/utility/notes', 'secret.sops.yaml'],
    ['kubernetes/apps/notes', 'secret.enc.age.yaml'],
  ];
  const OTHER_KEYS = ['pgp', 'kms', 'gcp_kms', 'hc_vault_transit_uri'];
  const cases = namesIn('sops-config').flatMap(name =>
    PLACES.map(place => [name, ...place]),
  );

  /**
   * The rule's recipients as real sops chooses them. It would contact key
   * servers, so in its copy our own recipient stands in for every other key.
   */
  async function judge(
    config: Buffer,
    path: string,
  ): Promise<string[] | string> {
    const encoding = config[0] === 0xff ? 'utf16le' : 'utf8';
    const rules = parse(config.toString(encoding)).creation_rules.map(
      (rule: any) => {
        const groups = rule.key_groups ?? [rule];
        const isAgeOnly = groups.every(
          (group: any) => !OTHER_KEYS.some(key => group[key]),
        );
        const { path_regex, age, key_groups } = rule;
        return isAgeOnly
          ? {
              path_regex,
              age,
              key_groups: key_groups?.map((group: any) => ({ age: group.age })),
            }
          : { path_regex, age: fixture.recipient };
      },
    );
    const { path: cwd } = new Checkout(sopsConfig(...rules), {});
    try {
      const args = ['encrypt', '--filename-override', path];
      const recipients = recipientsIn(
        await run('sops', args, { cwd, input: 'a: b\n' }),
      );
      return recipients.includes(fixture.recipient)
        ? 'The rule names'
        : recipients;
    } catch (error) {
      if (!/no matching creation rules/.test(String(error))) throw error;
      return 'No entry of creation_rules';
    }
  }

  function recipientsIn(file: string): string[] {
    return parse(file).sops.age.map((each: any) => each.recipient);
  }

  it.each(cases)(
    '%s at %s/workspace/%s',
    async (name, overlayPath, secretFile) => {
      const config = readFileSync(`${CORPUS}/sops-config/${name}`);
      const checkout = new Checkout({
        '.sops.yaml': config,
        [`${overlayPath}/kustomization.yaml`]:
          'namespace: notes\nresources: [ns.yaml]\n',
        [`${overlayPath}/ns.yaml`]: namespaceYaml('notes'),
      });
      const path = `${overlayPath}/workspace/${secretFile}`;
      const ours = await checkout
        .run(ADD, { app: 'notes', overlayPath, secretFile })
        .then(
          () => recipientsIn(checkout.read(path)),
          error =>
            error.message.match(
              /No entry of creation_rules|The rule names/,
            )?.[0] ?? error,
        );
      expect(ours).toEqual(await judge(config, path));
    },
  );
});

withCorpus(
  'routes and Schedules of public repositories (need ../shared)',
  () => {
    const withFile = (path: string) =>
      new Checkout({
        [`${NOTES}/kustomization.yaml`]:
          'namespace: notes\nresources: [namespace.yaml, real.yaml]\n',
        [`${NOTES}/real.yaml`]: readFileSync(`${CORPUS}/${path}`),
      });

    it.each(namesIn('httproute'))(
      'announces the internal hostnames of %s',
      async name => {
        const checkout = withFile(`httproute/${name}`);
        const { summary } = await checkout.run(ADD, { app: 'notes' });
        const internal = ofKind(await checkout.build(NOTES), 'HTTPRoute')
          .filter(({ spec }) =>
            spec.parentRefs?.some((parent: any) =>
              /^(envoy-)?internal$/.test(parent.name),
            ),
          )
          .flatMap(({ spec }) => spec.hostnames ?? []);
        expect(new Set(summary.match(/(?<=- DNS record `)[^`]*/g))).toEqual(
          new Set(internal),
        );
      },
    );

    it.each(namesIn('schedule'))(
      'does not rename the bucket of %s',
      async name => {
        const checkout = withFile(`schedule/${name}`);
        await checkout.run(ADD, { app: 'notes' });
        const hasBucket = bucketsOf(await checkout.build(NOTES)).some(Boolean);
        const outcome = await checkout
          .run('tofu:backups:add', { app: 'notes' })
          .then(
            () => 'added',
            error => error.message,
          );
        expect(outcome).toMatch(hasBucket ? 'would rename' : /^added$/);
      },
    );
  },
);
