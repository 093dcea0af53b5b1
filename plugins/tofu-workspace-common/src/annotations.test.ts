import { isTofuWorkspaceAvailable, namespaceTargetsOf } from './annotations';

const OURS = 'tofu-workspace/namespace';
const THEIRS = 'backstage.io/kubernetes-namespace';

function entity(annotations?: Record<string, string>) {
  return {
    apiVersion: 'v1',
    kind: 'Component',
    metadata: { name: 'wiki', annotations },
  };
}

it.each([
  [undefined, []],
  [{ [OURS]: 'wiki' }, [{ namespace: 'wiki' }]],
  [{ [THEIRS]: 'wiki' }, [{ namespace: 'wiki' }]],
  [{ [OURS]: ' ', [THEIRS]: 'wiki' }, [{ namespace: 'wiki' }]],
  [{ [OURS]: 'a', [THEIRS]: 'b' }, [{ namespace: 'a' }]],
  [
    { [OURS]: 'talos/wiki ,\n wiki-demo,' },
    [{ cluster: 'talos', namespace: 'wiki' }, { namespace: 'wiki-demo' }],
  ],
  [
    { [OURS]: 'arn:aws:eks:cluster/prod/wiki' },
    [{ cluster: 'arn:aws:eks:cluster/prod', namespace: 'wiki' }],
  ],
])('the annotations %j name %j', (annotations: any, targets) => {
  expect(namespaceTargetsOf(entity(annotations))).toEqual(targets);
  expect(isTofuWorkspaceAvailable(entity(annotations))).toBe(
    targets.length > 0,
  );
});

it.each(['Wiki', '/wiki', 'talos/', 'a b', '*'])(
  '%j is refused by name',
  value => {
    expect(() => namespaceTargetsOf(entity({ [OURS]: value }))).toThrow(
      `The annotation ${OURS} holds "${value}"`,
    );
  },
);
