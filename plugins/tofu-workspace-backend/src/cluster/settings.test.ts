import { ConfigReader } from '@backstage/config';
import { readClusterSettings } from './settings';

const read = clusters =>
  readClusterSettings(new ConfigReader({ tofuWorkspace: { clusters } }));

describe('readClusterSettings', () => {
  it('needs no config', () => {
    expect(readClusterSettings(new ConfigReader({}))).toBeUndefined();
  });

  it('takes each source', () => {
    const clusters = [
      { name: 'arn:aws:eks:eu-west-1:1:cluster/talos' },
      { name: 'lab', kubeconfig: '/etc/lab', context: 'reader' },
      { name: 'home', inCluster: true },
    ];
    expect(read(clusters)).toEqual(clusters);
  });

  it.each([
    [[], 'clusters: Expected at least one cluster'],
    [['talos'], 'clusters[0]: Expected object'],
    [[{}], 'clusters[0].name: Required'],
    [[{ name: 'a' }, { name: 'a' }], 'clusters[1].name: Expected a unique'],
    [[{ name: 'a', context: 'x' }], 'clusters[0].context: Expected kubeconfig'],
    [
      [{ name: 'a', kubeconfig: 'f', inCluster: true }],
      'clusters[0].inCluster: Expected either',
    ],
    [
      [{ name: 'a', kubeConfig: 'f' }],
      "clusters[0]: Unrecognized key(s) in object: 'kubeConfig'",
    ],
  ])('refuses %j by its key', (clusters, message) => {
    expect(() => read(clusters)).toThrow(`tofuWorkspace.${message}`);
  });
});
