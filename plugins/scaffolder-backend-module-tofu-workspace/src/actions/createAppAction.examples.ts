import { example } from './example';

const id = 'tofu:app:create';

export const examples = [
  example(id, 'Create an app, with a hostname like those of its siblings', {
    app: 'recipes',
    owner: 'group:default/kitchen',
  }),
  example(id, 'Choose the hostname and the port', {
    app: 'recipes',
    owner: 'kitchen',
    description: 'What to cook',
    hostname: 'cook.int.kueber.eu',
    port: 8080,
  }),
];
