import { parseEntityRef, stringifyEntityRef } from '@backstage/catalog-model';
import { configApiRef, useApi, useRouteRef } from '@backstage/core-plugin-api';
import { REPO_URL_ANNOTATION } from 'backstage-plugin-tofu-workspace-common';
import { useContext } from 'react';
import { templateRouteRef } from '../routes';
import { AppEntityContext } from './AppEntityContext';

const DEFAULT_TEMPLATES = {
  addWorkspace: 'tofu-add-workspace',
  createApp: 'tofu-create-app',
  addEnvironment: 'tofu-add-environment',
  retireApp: 'tofu-retire-app',
};

export type TemplateKey = keyof typeof DEFAULT_TEMPLATES;

/** The fields to fill in. `confirm` and `attest` are for a person to give. */
export interface TemplateFields {
  app?: string;
  environment?: string;
  stage?: string;
}

/** The path of a template's form, filled in. Undefined without a scaffolder. */
export function useTemplateLink(
  key: TemplateKey,
  fields?: TemplateFields,
): string | undefined {
  const route = useRouteRef(templateRouteRef);
  const entity = useContext(AppEntityContext);
  const config = useApi(configApiRef).getOptionalConfig(
    'tofuWorkspace.templates',
  );
  if (!route) return undefined;

  const { namespace, name } = parseEntityRef(
    config?.getOptionalString(key) ?? DEFAULT_TEMPLATES[key],
    { defaultKind: 'template' },
  );
  const formData = JSON.stringify({
    ...fields,
    entityRef: entity && stringifyEntityRef(entity),
    repoUrl:
      entity?.metadata.annotations?.[REPO_URL_ANNOTATION] ??
      config?.getOptionalString('repoUrl'),
  });
  return `${route({ namespace, templateName: name })}?${new URLSearchParams({ formData })}`;
}
