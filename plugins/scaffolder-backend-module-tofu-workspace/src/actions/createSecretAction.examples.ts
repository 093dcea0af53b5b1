import { example } from './example';

export const examples = [
  example('tofu:secret:create', 'Give an app a Secret with two random values', {
    app: 'notes',
    secretName: 'notes-session',
    keys: ['cookie-key', 'signing-key'],
  }),
];
