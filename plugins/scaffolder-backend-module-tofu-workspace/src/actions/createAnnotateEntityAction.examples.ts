import { example } from './example';

const id = 'tofu:entity:annotate';

export const examples = [
  example(id, "Annotate the entity in the app's folder", { app: 'notes' }),
  example(id, 'Get the line for an entity whose file is elsewhere', {
    app: 'notes',
    entityRef: 'component:default/notebook',
    annotations: { 'tofu-workspace/namespace': 'notebook' },
  }),
];
