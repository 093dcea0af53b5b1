import { kubectl } from '../commands';
import { isAbsent } from '../Situation';
import type { Cause } from './Cause';

export const namespaceHeld: Cause = {
  code: 'deletion-namespace-held',
  diagnose(app, { late }) {
    if (!isAbsent(app)) {
      return undefined;
    }
    const namespace = { resource: 'namespaces', name: app.namespace };
    const lookFurther = {
      title: 'Find what is left in the namespace',
      text: 'Its conditions name the kinds and finalizers that remain. The controller behind each finalizer has to finish its work.',
      commands: [
        kubectl(app, 'Show the namespace’s conditions', 'describe', namespace),
      ],
    };
    return {
      stuck: late,
      summary:
        'The workspace is gone, and the namespace is still being deleted.',
      cause:
        app.namespaceFact?.heldBy ??
        'Kubernetes has not said what it is waiting for.',
      waysOut: late ? [lookFurther] : [],
    };
  },
};
