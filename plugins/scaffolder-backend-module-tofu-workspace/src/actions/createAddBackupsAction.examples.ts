import { example } from './example';

export const examples = [
  example('tofu:backups:add', 'Add backups to an app that has a workspace', {
    app: 'blog',
    environment: 'talos',
  }),
];
