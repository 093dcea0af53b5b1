import { example } from './example';

const id = 'tofu:workspace:add';

export const examples = [
  example(id, 'Add a workspace to k8s/apps/notes/talos', { app: 'notes' }),
  example(id, 'In a repository of its own, with a remote shared component', {
    app: 'notes',
    overlayPath: 'deploy/{environment}',
    component:
      'https://git.example.com/acme/platform//components/workspace/{environment}?ref=v1',
    secretFile: 'secret.sops.yaml',
  }),
];
