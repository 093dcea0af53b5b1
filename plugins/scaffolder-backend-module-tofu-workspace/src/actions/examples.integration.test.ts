import { ConfigReader } from '@backstage/config';
import { parse } from 'yaml';
import {
  Checkout,
  namespaceYaml,
  useCheckouts,
} from '../__testUtils__/Checkout';
import { createOnboardingActions } from './createOnboardingActions';

jest.setTimeout(120_000);
useCheckouts();

const actions = createOnboardingActions({ config: new ConfigReader({}) });

/** For each action, a part of the summary of each of its examples. */
const EXPECTED: Record<string, string[]> = {
  'tofu:workspace:add': [
    'Add `k8s/apps/notes/talos/workspace/secret-workspace.yaml`',
    'Add `deploy/talos/workspace/secret.sops.yaml`',
  ],
  'tofu:backups:add': ['Bucket `restic-hz-blog-'],
  'tofu:secret:create': ['random bits in `cookie-key`, `signing-key`'],
  'tofu:app:create': [
    '`recipes.int.example.com` to port 80 ',
    '`cook.int.kueber.eu` to port 8080 ',
  ],
  'tofu:environment:add': [
    'on `talos` in the namespace `wiki-demo`',
    'on `staging` in the namespace `wiki`',
  ],
  'tofu:entity:annotate': [
    'Edit `k8s/apps/notes/catalog-info.yaml`',
    '`tofu-workspace/namespace: notebook, notes`',
  ],
};

describe.each(actions)('$id', ({ id, examples, schema, supportsDryRun }) => {
  it('lists its inputs and outputs, and supports dry runs', () => {
    expect(schema?.input?.properties).toHaveProperty('app');
    expect(schema?.output?.properties).toHaveProperty('changesPath');
    expect(supportsDryRun).toBe(true);
    expect(examples).toHaveLength(EXPECTED[id].length);
  });

  it.each(examples!.map((each, index) => ({ ...each, index })))(
    'runs the example "$description"',
    async ({ example, index }) => {
      const [{ action, input }] = parse(example).steps;
      expect(schema!.input!.properties).toMatchObject(
        Object.fromEntries(Object.keys(input).map(key => [key, {}])),
      );
      const checkout = new Checkout({
        'deploy/talos/kustomization.yaml':
          'namespace: notes\nresources: [ns.yaml]\n',
        'deploy/talos/ns.yaml': namespaceYaml('notes'),
        'k8s/apps/notes/catalog-info.yaml':
          'apiVersion: backstage.io/v1alpha1\nkind: Component\nmetadata: { name: notebook-old }\n',
      });
      const { summary } = await checkout.run(action, input);
      expect(summary).toContain(EXPECTED[id][index]);
    },
  );
});
