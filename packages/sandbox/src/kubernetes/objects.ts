export interface KindRef {
  apiVersion: string;
  kind: string;
}

export interface ObjectRef extends KindRef {
  metadata: { name: string; namespace?: string };
}

export interface OwnerReference extends KindRef {
  name: string;
  uid: string;
  controller?: boolean;
  blockOwnerDeletion?: boolean;
}

export interface KubeObject extends KindRef {
  metadata: ObjectRef['metadata'] & {
    uid?: string;
    generation?: number;
    resourceVersion?: string;
    creationTimestamp?: string;
    deletionTimestamp?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
    finalizers?: string[];
    ownerReferences?: OwnerReference[];
  };
  // The API server validates the rest.
  [field: string]: any;
}

export function ref(
  { apiVersion, kind }: KindRef,
  name: string,
  namespace?: string,
): ObjectRef {
  return { apiVersion, kind, metadata: { name, namespace } };
}
