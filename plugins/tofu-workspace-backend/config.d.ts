export interface Config {
  tofuWorkspace?: {
    /** The clusters to read. Default: every cluster of the Kubernetes plugin, through its proxy. */
    clusters?: Array<{
      /** With neither `kubeconfig` nor `inCluster`: the Kubernetes plugin's cluster of this name. */
      name: string;
      /** The path of a kubeconfig file, to connect directly. */
      kubeconfig?: string;
      /** Default: the file's current context. */
      context?: string;
      /** Connect directly, as the pod's service account. */
      inCluster?: boolean;
    }>;

    /** The cluster of each environment. Default: the cluster of that name, or the only one. */
    environments?: { [environment: string]: { cluster: string } };

    permissions?: {
      /** An entity counts only if the Namespace names it in `tofu-workspace/entity`. Default: false. */
      requireNamespaceAnnotation?: boolean;
      /** How long a right to read is remembered; 0 asks every time. Default: 10. */
      cacheSeconds?: number;
    };

    /** The composite that apps hold. */
    workspace?: {
      /** Default: `platform.kueber.eu`. */
      group?: string;
      /** Default: `[v1alpha1]`. */
      versions?: string[];
      /** Default: `TofuWorkspace`. */
      kind?: string;
      /** Default: the kind in lower case, with an s. */
      plural?: string;
      /** Its claim, on Crossplane 1. */
      claim?: { kind: string; plural?: string };
      /** Dotted paths in the composite. */
      fields?: {
        /** Default: `spec.retainBuckets`. */
        retainBuckets?: string;
        /** Default: `spec.state.bucket`. */
        stateBucket?: string;
        /** Default: `spec.dns.address`. */
        dnsAddress?: string;
        /** Default: `spec.dns.zoneId`. */
        dnsZoneId?: string;
        /** Default: `spec.dns.gateways`. */
        gateways?: string;
      };
      /** The label of Schedules that get a bucket. Default: `crossplane-workspace=true`. */
      scheduleLabel?: string;
      /** Default: `[secrets.tofu-workspace=true, secrets.netbird=true]`. */
      namespaceLabels?: string[];
    };

    /** A route is internal when any of these matches. */
    internalRoutes?: {
      /** The composite's own list wins. Default: `[internal, envoy-internal]`. */
      gateways?: string[];
      hostnameSuffixes?: string[];
      /** Each as `key=value`. */
      labels?: string[];
    };

    /** Where each store is, for a bucket whose Schedule is gone. */
    stores?: {
      hetzner?: { endpoint: string };
      backblaze?: { endpoint: string };
    };

    limits?: {
      /** Waiting for a reconcile becomes an error. Default: 20. */
      reconcileMinutes?: number;
      /** A deletion without an error becomes stuck. Default: 30. */
      deletionMinutes?: number;
      /** Added to a Schedule's longest gap before a backup is overdue. Default: 120. */
      backupGraceMinutes?: number;
      /** How long a probe's answer confirms a resource. Default: 120. */
      probeMinutes?: number;
      /** How long a probe's "empty" counts for the verdict. Default: 5. */
      emptyMinutes?: number;
    };

    /** Further composites to show, and how they refer to one another. */
    composites?: Array<{
      group: string;
      versions: string[];
      kind: string;
      plural?: string;
      claim?: { kind: string; plural?: string };
      /** The field by which others name it. Default: `metadata.name`. */
      nameField?: string;
      references?: Array<{ field: string; kind: string }>;
    }>;

    /** Read-only questions to the providers. Without any, no request is sent. */
    probes?: {
      s3?: Array<{
        /** The only address that is contacted. */
        endpoint: string;
        /** @visibility secret */
        accessKeyId: string;
        /** @visibility secret */
        secretAccessKey: string;
        /** Default: from the host name, else `us-east-1`. */
        region?: string;
        /** Other endpoints, as Schedules write them, that this store stands for. */
        aliases?: string[];
        /** Whether it holds the buckets that name no endpoint. */
        default?: boolean;
      }>;
      netbird?: {
        /** Default: `https://api.netbird.io`. */
        url?: string;
        /** @visibility secret */
        token: string;
        /** The zone of records that name none. */
        zoneId?: string;
      };
      /** Default: 10. */
      timeoutSeconds?: number;
      /** For each store and replica. Default: 5. */
      checksPerSecond?: number;
      /** Default: 15. */
      viewedMaxAgeSeconds?: number;
      /** Default: 3600. */
      backgroundMaxAgeSeconds?: number;
    };

    history?: {
      /** Default: 30. */
      intervalSeconds?: number;
      /** How long a problem must last before owners are told. Default: 300. */
      graceSeconds?: number;
      /** Default: 365. */
      retentionDays?: number;
      /** Default: 200. */
      maxEventsPerApp?: number;
      /** Default: true. */
      notifications?: boolean;
    };
  };
}
