import { example } from '../actions/example';

const ACTION = 'tofu:app:decommission';
const wiki = { app: 'wiki', confirm: 'wiki' };

export const examples = [
  example(ACTION, 'Stop the backups and lift the guard', {
    ...wiki,
    stage: 'prepare',
  }),
  example(ACTION, 'Destroy, vouching for a bucket that has no probe', {
    ...wiki,
    stage: 'destroy',
    attest: ['bucket-empty:restic-hz-wiki-0a1b2c3d'],
  }),
  example(ACTION, 'Remove the app from one environment', {
    ...wiki,
    stage: 'remove',
    environment: 'talos',
  }),
];
