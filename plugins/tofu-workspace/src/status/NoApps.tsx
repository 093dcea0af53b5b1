import type { Entity } from '@backstage/catalog-model';
import {
  NAMESPACE_ANNOTATION,
  namespaceTargetsOf,
} from 'backstage-plugin-tofu-workspace-common';
import { Inline } from '../display/layout';
import { Code, Muted } from '../display/text';
import { TemplateButton } from '../links/TemplateButton';

/** For an entity that leads to no app in any cluster. */
export function NoApps({ entity }: { entity: Entity }): JSX.Element {
  const [target] = namespaceTargetsOf(entity);
  if (!target) {
    return (
      <Muted>
        To see this app's workspace, give its entity the annotation{' '}
        <Code>{NAMESPACE_ANNOTATION}</Code> with the app's namespace.
      </Muted>
    );
  }
  return (
    <>
      <Muted>
        The portal found the namespace <Code>{target.namespace}</Code> in no
        cluster. Check the entity's annotation, or wait until the app is
        deployed.
      </Muted>
      <Inline>
        <TemplateButton
          template="addWorkspace"
          fields={{ app: target.namespace }}
        >
          Add a workspace
        </TemplateButton>
      </Inline>
    </>
  );
}
