import {
  createExternalRouteRef,
  createRouteRef,
} from '@backstage/core-plugin-api';

export const rootRouteRef = createRouteRef({ id: 'tofu-workspace' });

export const entityContentRouteRef = createRouteRef({
  id: 'tofu-workspace:entity-content',
});

export const templateRouteRef = createExternalRouteRef({
  id: 'tofu-workspace:template',
  optional: true,
  params: ['namespace', 'templateName'],
  defaultTarget: 'scaffolder.selectedTemplate',
});
