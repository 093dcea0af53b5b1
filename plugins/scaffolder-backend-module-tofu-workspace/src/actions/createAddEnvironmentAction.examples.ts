import { example } from './example';

const id = 'tofu:environment:add';

export const examples = [
  example(id, 'Add a demo on the same cluster, in the namespace wiki-demo', {
    app: 'wiki',
    newEnvironment: 'demo',
  }),
  example(id, 'Add a cluster that has shared components of its own', {
    app: 'wiki',
    environment: 'talos',
    newEnvironment: 'staging',
  }),
];
