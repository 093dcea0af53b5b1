openapi: 3.1.0
info:
  title: tofu-workspace
  version: '1'
  description: >-
    Every route is authorised as the caller, and every answer holds only what the caller may see.
    Later versions may add fields.
  license: { name: Apache-2.0, identifier: Apache-2.0 }
servers:
  - url: /api/tofu-workspace
security:
  - backstageToken: []
paths:
  /entities/{kind}/{namespace}/{name}:
    get:
      operationId: getEntityApps
      summary: The apps that an entity names
      description: Needs tofu-workspace.app.read on the entity.
      parameters:
        - { name: kind, in: path, required: true, schema: { type: string } }
        - {
            name: namespace,
            in: path,
            required: true,
            schema: { type: string },
          }
        - { name: name, in: path, required: true, schema: { type: string } }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/EntityApps' }
        default: { $ref: '#/components/responses/Refusal' }
  /apps/{cluster}/{namespace}:
    get:
      operationId: getApp
      summary: One app's report
      description: Needs tofu-workspace.fleet.read, or tofu-workspace.app.read on an entity that names the app.
      parameters:
        - $ref: '#/components/parameters/appCluster'
        - $ref: '#/components/parameters/appNamespace'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/AppReport' }
        default: { $ref: '#/components/responses/Refusal' }
  /apps/{cluster}/{namespace}/timeline:
    get:
      operationId: getTimeline
      summary: One app's history, newest first
      description: Needs the same as the app's report.
      parameters:
        - $ref: '#/components/parameters/appCluster'
        - $ref: '#/components/parameters/appNamespace'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Timeline' }
        default: { $ref: '#/components/responses/Refusal' }
  /apps:
    get:
      operationId: listApps
      summary: Apps
      parameters: &overviewQuery
        - $ref: '#/components/parameters/search'
        - $ref: '#/components/parameters/status'
        - $ref: '#/components/parameters/phase'
        - $ref: '#/components/parameters/cluster'
        - $ref: '#/components/parameters/owner'
        - $ref: '#/components/parameters/finding'
        - $ref: '#/components/parameters/sort'
        - $ref: '#/components/parameters/order'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/AppsPage' }
        default: { $ref: '#/components/responses/Refusal' }
  /buckets:
    get:
      operationId: listBuckets
      summary: Buckets
      parameters: *overviewQuery
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/BucketsPage' }
        default: { $ref: '#/components/responses/Refusal' }
  /dns-records:
    get:
      operationId: listDnsRecords
      summary: DNS records
      parameters: *overviewQuery
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/DnsRecordsPage' }
        default: { $ref: '#/components/responses/Refusal' }
  /findings:
    get:
      operationId: listFindings
      summary: Findings
      parameters: *overviewQuery
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/FindingsPage' }
        default: { $ref: '#/components/responses/Refusal' }
  /coverage:
    get:
      operationId: listCoverage
      summary: Mismatches between the clusters and the catalog
      parameters: *overviewQuery
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/CoveragePage' }
        default: { $ref: '#/components/responses/Refusal' }
  /leftovers:
    get:
      operationId: listLeftovers
      summary: Buckets and records that no workspace manages any more
      parameters: *overviewQuery
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/LeftoversPage' }
        default: { $ref: '#/components/responses/Refusal' }
  /modules:
    get:
      operationId: listModules
      summary: OpenTofu modules and their versions
      parameters: *overviewQuery
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ModulesPage' }
        default: { $ref: '#/components/responses/Refusal' }
  /pools:
    get:
      operationId: listPools
      summary: The configured composites and what consumes them
      parameters: *overviewQuery
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PoolsPage' }
        default: { $ref: '#/components/responses/Refusal' }
  /export/{view}:
    parameters:
      - name: view
        in: path
        required: true
        schema:
          enum:
            [
              apps,
              buckets,
              dns-records,
              findings,
              coverage,
              leftovers,
              modules,
              pools,
            ]
    get:
      operationId: exportCsv
      summary: Every matching row of a view, whatever limit and cursor say
      parameters: *overviewQuery
      responses:
        '200':
          description: A value that looks like a formula has a leading apostrophe.
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: '#/components/responses/Refusal' }
  /clusters:
    get:
      operationId: getClusters
      summary: Each cluster's state and freshness, by kind
      description: Needs tofu-workspace.fleet.read.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Clusters' }
        default: { $ref: '#/components/responses/Refusal' }
  /verdicts:
    post:
      operationId: getVerdict
      summary: A report from fresh reads and fresh probes
      description: >-
        Needs tofu-workspace.app.decommission. Answers 409 when the environment's cluster is
        ambiguous or entities with different owners name the namespace. It changes nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/VerdictQuestion' }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Verdict' }
        default: { $ref: '#/components/responses/Refusal' }
  /leftovers/{id}:
    delete:
      operationId: dismissLeftover
      summary: Stop listing a leftover
      description:
        Needs tofu-workspace.leftover.dismiss, or tofu-workspace.app.decommission on the app's
        entity.
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        '204': { description: Dismissed }
        default: { $ref: '#/components/responses/Refusal' }
components:
  securitySchemes:
    backstageToken: { type: http, scheme: bearer }
  responses:
    Refusal:
      description: 400 names the bad parameter, 403 the missing permission, and 503 what has not been read yet.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Refusal' }
  parameters:
    appCluster:
      { name: cluster, in: path, required: true, schema: { type: string } }
    appNamespace:
      { name: namespace, in: path, required: true, schema: { type: string } }
    search:
      name: search
      in: query
      description: Part of a namespace, entity, bucket name, hostname or module source.
      schema: { type: string }
    status:
      name: status
      in: query
      schema: { $ref: '#/components/schemas/AppStatus' }
    phase:
      name: phase
      in: query
      schema: { $ref: '#/components/schemas/DecommissionPhase' }
    cluster:
      name: cluster
      in: query
      schema: { type: string }
    owner:
      name: owner
      in: query
      description: An entity ref; a bare name is a group.
      schema: { type: string }
    finding:
      name: finding
      in: query
      description: A finding's code.
      schema: { type: string }
    sort:
      name: sort
      in: query
      schema: { enum: [severity, name, app, cluster, owner], default: severity }
    order:
      name: order
      in: query
      schema: { enum: [asc, desc], default: asc }
    limit:
      name: limit
      in: query
      schema: { type: integer, minimum: 1, maximum: 500, default: 50 }
    cursor:
      name: cursor
      in: query
      description: The nextCursor or previousCursor of an earlier answer.
      schema: { type: string }
  # Generated from the TypeScript types: run openapi.test.ts with UPDATE_OPENAPI=1, then Prettier.
  schemas:
    EntityApps:
      type: object
      properties:
        apps:
          type: array
          items:
            $ref: '#/components/schemas/AppReport'
      required:
        - apps
    AppReport:
      type: object
      properties:
        cluster:
          type: string
        namespace:
          type: string
        status:
          $ref: '#/components/schemas/AppStatus'
        statusReason:
          type: string
          description: One sentence on why, naming the object that is awaited or at fault.
        assessedAt:
          type: string
        freshness:
          $ref: '#/components/schemas/Freshness'
        namespaceExists:
          type: boolean
          description: Absent when Namespaces cannot be read.
        environment:
          type: string
          description: The repository environment that this cluster stands for, where only one does.
        entities:
          type: array
          items:
            $ref: '#/components/schemas/EntitySummary'
          description: The entities that name this app, limited to those that the viewer may see.
        composite:
          $ref: '#/components/schemas/ObjectSummary'
        workspace:
          $ref: '#/components/schemas/ObjectSummary'
        flux:
          $ref: '#/components/schemas/FluxSummary'
        error:
          $ref: '#/components/schemas/WorkspaceError'
        complete:
          type: object
          properties:
            buckets:
              type: boolean
            dnsRecords:
              type: boolean
          required:
            - buckets
            - dnsRecords
          description:
            Whether the lists below can be trusted to name everything. When false, empty does not
            mean none.
        buckets:
          type: array
          items:
            $ref: '#/components/schemas/Bucket'
        dnsRecords:
          type: array
          items:
            $ref: '#/components/schemas/DnsRecord'
        state:
          $ref: '#/components/schemas/StateLocation'
        modules:
          type: array
          items:
            $ref: '#/components/schemas/ModuleCall'
        outputs:
          type: array
          items:
            $ref: '#/components/schemas/Output'
        claims:
          type: array
          items:
            $ref: '#/components/schemas/Claim'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
          description: Worst first.
        decommission:
          $ref: '#/components/schemas/Decommission'
        deletion:
          $ref: '#/components/schemas/Deletion'
          description: Present while the workspace or its namespace is being deleted.
      required:
        - assessedAt
        - buckets
        - claims
        - cluster
        - complete
        - decommission
        - dnsRecords
        - entities
        - findings
        - freshness
        - modules
        - namespace
        - outputs
        - status
        - statusReason
      description: Everything known about one app. All times are RFC 3339.
    AppStatus:
      type: string
      enum:
        - stuck
        - failing
        - unknown
        - paused
        - deleting
        - progressing
        - ready
        - absent
      description:
        '`absent` means that a live view shows neither a TofuWorkspace nor a Workspace. `stuck`
        means that a deletion is failing or overdue.'
    Freshness:
      type: object
      properties:
        live:
          type: boolean
          description: True when every kind that the report rests on is live or not installed.
        asOf:
          type: string
          description: The time of the oldest evidence. Absent if nothing was ever read.
        problems:
          type: array
          items:
            $ref: '#/components/schemas/KindStatus'
          description: The kinds that are syncing, stale or forbidden.
      required:
        - live
        - problems
      description: How current the evidence behind a report is.
    KindStatus:
      type: object
      properties:
        kind:
          type: string
        group:
          type: string
          description: Empty for the core group.
        plural:
          type: string
        state:
          $ref: '#/components/schemas/KindState'
        asOf:
          type: string
          description: When the data was last known to be current. Absent if it was never read.
        message:
          type: string
          description: Why the kind is not live.
      required:
        - kind
        - group
        - plural
        - state
      description: The state of one watched kind.
    KindState:
      type: string
      enum:
        - syncing
        - live
        - stale
        - forbidden
        - not-installed
      description: What the backend knows about one kind of object in one cluster.
    EntitySummary:
      type: object
      properties:
        ref:
          type: string
        owners:
          type: array
          items:
            type: string
      required:
        - ref
        - owners
      description: A catalog entity that names an app.
    ObjectSummary:
      type: object
      properties:
        apiVersion:
          type: string
        kind:
          type: string
        name:
          type: string
        conditions:
          type: array
          items:
            $ref: '#/components/schemas/Condition'
        deletingSince:
          type: string
      required:
        - apiVersion
        - kind
        - name
        - conditions
      description: The TofuWorkspace or its Workspace.
    Condition:
      type: object
      properties:
        type:
          type: string
        status:
          type: string
        reason:
          type: string
        since:
          type: string
      required:
        - type
        - status
      description: A condition of a Kubernetes object, without its message.
    FluxSummary:
      type: object
      properties:
        name:
          type: string
        namespace:
          type: string
        path:
          type: string
          description: Its `spec.path`, where the Kustomization could be read.
      required:
        - name
        - namespace
      description: The Flux Kustomization that applies the app.
    WorkspaceError:
      type: object
      properties:
        code:
          type: string
          description: Stable, in kebab case; `unrecognised` when the text matches nothing known.
        summary:
          type: string
        cause:
          type: string
        nextStep:
          type: string
        text:
          type: string
          description: The decoded message, without quoted source lines and secrets.
      required:
        - code
        - summary
        - cause
        - nextStep
        - text
      description: A failure of the Workspace or its composite, explained.
    Bucket:
      type: object
      properties:
        declared:
          type: boolean
        composed:
          type: boolean
        confirmed:
          type: boolean
        probedAt:
          type: string
          description: When the provider's API answered.
        probeNote:
          type: string
          description: Why `confirmed` is unknown or false.
        name:
          type: string
        store:
          type: string
          enum:
            - hetzner
            - backblaze
            - s3
        endpoint:
          type: string
        guard:
          type: string
          enum:
            - on
            - off
            - unknown
          description: "`prevent_destroy` in the Workspace's module."
        scopedKey:
          type: string
          description: The name of the application key scoped to this bucket.
        schedules:
          type: array
          items:
            $ref: '#/components/schemas/BucketSchedule'
        empty:
          type: boolean
          description: From the probe, counting versions, delete markers and unfinished uploads.
      required:
        - name
        - store
        - guard
        - schedules
      description: A backup bucket.
    BucketSchedule:
      type: object
      properties:
        name:
          type: string
        cron:
          type: string
          description: The backup job's cron expression. Absent when it has no backup job.
        lastBackup:
          $ref: '#/components/schemas/BackupRun'
      required:
        - name
      description: A k8up Schedule that writes to a bucket.
    BackupRun:
      type: object
      properties:
        result:
          type: string
          enum:
            - running
            - succeeded
            - nothing-to-back-up
            - failed
        at:
          type: string
      required:
        - result
        - at
      description: A backup run, as k8up reports it. k8up's word is no verification.
    DnsRecord:
      type: object
      properties:
        declared:
          type: boolean
        composed:
          type: boolean
        confirmed:
          type: boolean
        probedAt:
          type: string
          description: When the provider's API answered.
        probeNote:
          type: string
          description: Why `confirmed` is unknown or false.
        name:
          type: string
        type:
          type: string
        targets:
          type: array
          items:
            type: string
        zoneId:
          type: string
        routes:
          type: array
          items:
            type: string
          description: The HTTPRoutes that declare it.
        output:
          type: string
          description: The Workspace output that lists it, for records made by a module.
      required:
        - name
        - targets
        - routes
      description: A DNS record.
    StateLocation:
      type: object
      properties:
        backend:
          type: string
          description: Such as `s3`, or `local` when there is no remote backend.
        endpoint:
          type: string
        bucket:
          type: string
        prefix:
          type: string
        workspace:
          type: string
        key:
          type: string
        path:
          type: string
          description: The object's full key in the bucket.
        encrypted:
          type: boolean
      description: Where the OpenTofu state is kept. What cannot be resolved is absent.
    ModuleCall:
      type: object
      properties:
        name:
          type: string
        source:
          type: string
          description: Without credentials and without its `ref`.
        version:
          type: string
          description: The `version` argument or the Git `ref`.
      required:
        - name
      description: An OpenTofu module that the workspace calls.
    Output:
      type: object
      properties:
        name:
          type: string
        value:
          type: string
          description: The value as text, cut when long.
      required:
        - name
        - value
      description: A non-sensitive output of the workspace.
    Claim:
      type: object
      properties:
        cluster:
          type: string
        kind:
          type: string
        name:
          type: string
        namespace:
          type: string
          description: Absent for a cluster-scoped composite that no claim owns.
        status:
          type: string
          enum:
            - ready
            - progressing
            - failing
            - deleting
            - unknown
        uses:
          type: array
          items:
            type: object
            properties:
              kind:
                type: string
              name:
                type: string
              found:
                type: boolean
            required:
              - kind
              - name
          description: The pools it refers to. `found` is absent when their kind cannot be read.
        consumers:
          type: array
          items:
            type: object
            properties:
              kind:
                type: string
              name:
                type: string
              cluster:
                type: string
              namespace:
                type: string
            required:
              - kind
              - name
          description: What refers to it, limited to what the viewer may see.
      required:
        - cluster
        - kind
        - name
        - status
        - uses
        - consumers
      description: A further Crossplane composite or claim that the config names.
    Finding:
      type: object
      properties:
        code:
          type: string
          description: Stable, in kebab case.
        severity:
          $ref: '#/components/schemas/Severity'
        title:
          type: string
          description: What happened, in one line.
        detail:
          type: string
          description: Why it matters.
        fix:
          type: string
          description: What to do next.
        related:
          type: array
          items:
            $ref: '#/components/schemas/AppRef'
          description: The other apps involved, limited to those that the viewer may see.
      required:
        - code
        - severity
        - title
        - detail
        - fix
      description: Something that is wrong or worth knowing. Its text never names another app.
    Severity:
      type: string
      enum:
        - info
        - warning
        - error
      description: How urgently someone has to act.
    AppRef:
      type: object
      properties:
        cluster:
          type: string
        namespace:
          type: string
      required:
        - cluster
        - namespace
      description: An app is a cluster and a namespace.
    Decommission:
      type: object
      properties:
        verdict:
          type: string
          enum:
            - ready
            - blocked
            - unknown
          description: '`blocked` when any check failed, else `unknown` when any could not be made.'
        phase:
          $ref: '#/components/schemas/DecommissionPhase'
        nextStage:
          type: string
          enum:
            - prepare
            - destroy
            - remove
        stages:
          type: object
          properties:
            prepare:
              type: object
              properties:
                offered:
                  type: boolean
                reason:
                  type: string
              required:
                - offered
                - reason
            destroy:
              type: object
              properties:
                offered:
                  type: boolean
                reason:
                  type: string
              required:
                - offered
                - reason
            remove:
              type: object
              properties:
                offered:
                  type: boolean
                reason:
                  type: string
              required:
                - offered
                - reason
            cancel:
              type: object
              properties:
                offered:
                  type: boolean
                reason:
                  type: string
              required:
                - offered
                - reason
          required:
            - prepare
            - destroy
            - remove
            - cancel
          description:
            Whether the cluster allows each stage, and why not. `destroy` is also offered when
            every unknown check is attestable; each must then be vouched for.
        checks:
          type: array
          items:
            $ref: '#/components/schemas/ReadinessCheck'
        keepsBackups:
          type: boolean
          description: True when the Workspace's policies lack `Delete`, so that nothing is destroyed.
        keepBackupsAdvice:
          $ref: '#/components/schemas/Advice'
          description: How to retire the app but keep its backups, where that is still open.
        removes:
          type: array
          items:
            $ref: '#/components/schemas/ExternalResource'
          description: What the destroy will remove.
        leaves:
          type: array
          items:
            $ref: '#/components/schemas/ExternalResource'
          description: What stays behind, for a person to keep or remove.
      required:
        - verdict
        - phase
        - stages
        - checks
        - keepsBackups
        - removes
        - leaves
      description: Whether the app can be retired, and the next step.
    DecommissionPhase:
      type: string
      enum:
        - active
        - prepared
        - destroying
        - no-workspace
        - unknown
      description: One of  {@link  DECOMMISSION_PHASES } .
    ReadinessCheck:
      type: object
      properties:
        id:
          type: string
          description: Stable; the name by which a person vouches, such as `bucket-empty:<bucket>`.
        title:
          type: string
        result:
          type: string
          enum:
            - passed
            - failed
            - unknown
        evidence:
          type: string
        asOf:
          type: string
          description: The time of the evidence.
        nextStep:
          type: string
        commands:
          type: array
          items:
            $ref: '#/components/schemas/Command'
        attestable:
          type: boolean
          description: True only for an unknown check that the portal cannot make by design.
        related:
          type: array
          items:
            $ref: '#/components/schemas/AppRef'
          description: The other apps involved, limited to those that the viewer may see.
      required:
        - id
        - title
        - result
        - evidence
        - attestable
      description: One line of the readiness checklist. Its text never names another app.
    Command:
      type: object
      properties:
        description:
          type: string
        command:
          type: string
          description: Safely quoted for a POSIX shell.
      required:
        - description
        - command
      description: A shell command for a person to run. The portal never runs it.
    Advice:
      type: object
      properties:
        title:
          type: string
        text:
          type: string
        commands:
          type: array
          items:
            $ref: '#/components/schemas/Command'
      required:
        - title
        - text
        - commands
      description: What a person can do, with the commands for it.
    ExternalResource:
      type: object
      properties:
        type:
          type: string
          enum:
            - bucket
            - key
            - dns-record
            - module
            - state
            - other
        name:
          type: string
        note:
          type: string
      required:
        - type
        - name
      description: Something outside the cluster that a decommission affects.
    Deletion:
      type: object
      properties:
        since:
          type: string
        code:
          type: string
          description: Stable, in kebab case.
        cause:
          type: string
          description: Why it has not finished.
        atStake:
          type: array
          items:
            $ref: '#/components/schemas/ExternalResource'
          description: What the Workspace's module still names. These may or may not still exist.
        waysOut:
          type: array
          items:
            $ref: '#/components/schemas/Advice'
      required:
        - since
        - code
        - cause
        - atStake
        - waysOut
      description: A deletion under way.
    Timeline:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/TimelineEvent'
      required:
        - events
    TimelineEvent:
      type: object
      properties:
        at:
          type: string
        type:
          type: string
          enum:
            - first-seen
            - status-changed
            - guard-changed
            - resource-added
            - resource-removed
            - suffix-changed
            - state-moved
        text:
          type: string
      required:
        - at
        - type
        - text
      description: One entry of an app's timeline.
    Clusters:
      type: object
      properties:
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/ClusterStatus'
      required:
        - clusters
    ClusterStatus:
      type: object
      properties:
        name:
          type: string
        state:
          type: string
          enum:
            - syncing
            - live
            - degraded
            - unreachable
          description: '`degraded` means that some kinds are live and others are not.'
        message:
          type: string
        kinds:
          type: array
          items:
            $ref: '#/components/schemas/KindStatus'
      required:
        - name
        - state
        - kinds
      description: One cluster's state and freshness, by kind.
    Verdict:
      type: object
      properties:
        report:
          $ref: '#/components/schemas/AppReport'
        matchedBy:
          type: string
          enum:
            - config
            - name
            - only
          description:
            How the environment led to the report's cluster. `only` is a guess that holds only for
            an app with one environment.
      required:
        - matchedBy
        - report
    VerdictQuestion:
      type: object
      properties:
        environment:
          type: string
        namespace:
          type: string
      required:
        - environment
        - namespace
    AppsPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/AppRow'
        matched:
          type: number
          description: How many rows match the filters.
        totals:
          $ref: '#/components/schemas/Totals'
        complete:
          type: boolean
          description: False while a cluster is not fully read, so that rows may be old or missing.
        nextCursor:
          type: string
        previousCursor:
          type: string
      required:
        - complete
        - items
        - matched
        - totals
    AppRow:
      type: object
      properties:
        cluster:
          type: string
        namespace:
          type: string
        status:
          $ref: '#/components/schemas/AppStatus'
        entities:
          type: array
          items:
            $ref: '#/components/schemas/EntitySummary'
        statusReason:
          type: string
        bucketCount:
          type: number
          description: Absent when unknown.
        dnsRecordCount:
          type: number
          description: Absent when unknown.
        findings:
          type: array
          items:
            type: object
            properties:
              code:
                type: string
              severity:
                $ref: '#/components/schemas/Severity'
            required:
              - code
              - severity
        verdict:
          type: string
          enum:
            - ready
            - blocked
            - unknown
          description: '`blocked` when any check failed, else `unknown` when any could not be made.'
        phase:
          $ref: '#/components/schemas/DecommissionPhase'
      required:
        - cluster
        - entities
        - findings
        - namespace
        - phase
        - status
        - statusReason
        - verdict
      description: One app in the overview.
    Totals:
      type: object
      properties:
        apps:
          type: number
        status:
          type: object
          properties:
            stuck:
              type: number
            failing:
              type: number
            unknown:
              type: number
            paused:
              type: number
            deleting:
              type: number
            progressing:
              type: number
            ready:
              type: number
            absent:
              type: number
        phase:
          type: object
          properties:
            active:
              type: number
            prepared:
              type: number
            destroying:
              type: number
            no-workspace:
              type: number
            unknown:
              type: number
        clusters:
          type: object
          additionalProperties:
            type: number
          description: Apps by cluster, by owner and by finding code.
        owners:
          type: object
          additionalProperties:
            type: number
        findings:
          type: object
          additionalProperties:
            type: number
        views:
          type: object
          properties:
            apps:
              type: number
            buckets:
              type: number
            dns-records:
              type: number
            findings:
              type: number
            coverage:
              type: number
            leftovers:
              type: number
            modules:
              type: number
            pools:
              type: number
          required:
            - apps
            - buckets
            - dns-records
            - findings
            - coverage
            - leftovers
            - modules
            - pools
          description: Rows in each view.
      required:
        - apps
        - status
        - phase
        - clusters
        - owners
        - findings
        - views
      description: Counts over every app that the viewer may see, whatever the filters.
    BucketsPage:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              bucket:
                $ref: '#/components/schemas/Bucket'
              cluster:
                type: string
              namespace:
                type: string
              status:
                $ref: '#/components/schemas/AppStatus'
              entities:
                type: array
                items:
                  $ref: '#/components/schemas/EntitySummary'
            required:
              - bucket
              - cluster
              - entities
              - namespace
              - status
        matched:
          type: number
          description: How many rows match the filters.
        totals:
          $ref: '#/components/schemas/Totals'
        complete:
          type: boolean
          description: False while a cluster is not fully read, so that rows may be old or missing.
        nextCursor:
          type: string
        previousCursor:
          type: string
      required:
        - complete
        - items
        - matched
        - totals
    DnsRecordsPage:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              record:
                $ref: '#/components/schemas/DnsRecord'
              cluster:
                type: string
              namespace:
                type: string
              status:
                $ref: '#/components/schemas/AppStatus'
              entities:
                type: array
                items:
                  $ref: '#/components/schemas/EntitySummary'
            required:
              - cluster
              - entities
              - namespace
              - record
              - status
        matched:
          type: number
          description: How many rows match the filters.
        totals:
          $ref: '#/components/schemas/Totals'
        complete:
          type: boolean
          description: False while a cluster is not fully read, so that rows may be old or missing.
        nextCursor:
          type: string
        previousCursor:
          type: string
      required:
        - complete
        - items
        - matched
        - totals
    FindingsPage:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              finding:
                type: object
                properties:
                  code:
                    type: string
                    description: Stable, in kebab case.
                  severity:
                    $ref: '#/components/schemas/Severity'
                  title:
                    type: string
                    description: What happened, in one line.
                  fix:
                    type: string
                    description: What to do next.
                required:
                  - code
                  - severity
                  - title
                  - fix
              cluster:
                type: string
              namespace:
                type: string
              status:
                $ref: '#/components/schemas/AppStatus'
              entities:
                type: array
                items:
                  $ref: '#/components/schemas/EntitySummary'
            required:
              - cluster
              - entities
              - finding
              - namespace
              - status
        matched:
          type: number
          description: How many rows match the filters.
        totals:
          $ref: '#/components/schemas/Totals'
        complete:
          type: boolean
          description: False while a cluster is not fully read, so that rows may be old or missing.
        nextCursor:
          type: string
        previousCursor:
          type: string
      required:
        - complete
        - items
        - matched
        - totals
    CoveragePage:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              gap:
                $ref: '#/components/schemas/CoverageGap'
              cluster:
                type: string
              namespace:
                type: string
              status:
                $ref: '#/components/schemas/AppStatus'
              entities:
                type: array
                items:
                  $ref: '#/components/schemas/EntitySummary'
            required:
              - cluster
              - entities
              - gap
              - namespace
              - status
        matched:
          type: number
          description: How many rows match the filters.
        totals:
          $ref: '#/components/schemas/Totals'
        complete:
          type: boolean
          description: False while a cluster is not fully read, so that rows may be old or missing.
        nextCursor:
          type: string
        previousCursor:
          type: string
      required:
        - complete
        - items
        - matched
        - totals
    CoverageGap:
      type: string
      enum:
        - no-workspace
        - no-entity
        - no-namespace
      description: A mismatch between the clusters and the catalog.
    LeftoversPage:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              leftover:
                $ref: '#/components/schemas/Leftover'
              cluster:
                type: string
              namespace:
                type: string
              status:
                $ref: '#/components/schemas/AppStatus'
              entities:
                type: array
                items:
                  $ref: '#/components/schemas/EntitySummary'
            required:
              - cluster
              - entities
              - leftover
              - namespace
              - status
        matched:
          type: number
          description: How many rows match the filters.
        totals:
          $ref: '#/components/schemas/Totals'
        complete:
          type: boolean
          description: False while a cluster is not fully read, so that rows may be old or missing.
        nextCursor:
          type: string
        previousCursor:
          type: string
      required:
        - complete
        - items
        - matched
        - totals
    Leftover:
      type: object
      properties:
        cluster:
          type: string
        namespace:
          type: string
        id:
          type: string
        type:
          type: string
          enum:
            - bucket
            - dns-record
        name:
          type: string
        since:
          type: string
        confirmedAt:
          type: string
          description: When a probe last found it. Absent when no probe has.
      required:
        - cluster
        - id
        - name
        - namespace
        - since
        - type
      description: A bucket or record that no workspace manages any more and that may still exist.
    ModulesPage:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              module:
                $ref: '#/components/schemas/ModuleCall'
              cluster:
                type: string
              namespace:
                type: string
              status:
                $ref: '#/components/schemas/AppStatus'
              entities:
                type: array
                items:
                  $ref: '#/components/schemas/EntitySummary'
            required:
              - cluster
              - entities
              - module
              - namespace
              - status
        matched:
          type: number
          description: How many rows match the filters.
        totals:
          $ref: '#/components/schemas/Totals'
        complete:
          type: boolean
          description: False while a cluster is not fully read, so that rows may be old or missing.
        nextCursor:
          type: string
        previousCursor:
          type: string
      required:
        - complete
        - items
        - matched
        - totals
    PoolsPage:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              claim:
                $ref: '#/components/schemas/Claim'
              cluster:
                type: string
              namespace:
                type: string
              status:
                $ref: '#/components/schemas/AppStatus'
              entities:
                type: array
                items:
                  $ref: '#/components/schemas/EntitySummary'
            required:
              - claim
              - cluster
              - entities
              - namespace
              - status
            description: '`namespace` is empty for a cluster-scoped composite that no claim owns.'
        matched:
          type: number
          description: How many rows match the filters.
        totals:
          $ref: '#/components/schemas/Totals'
        complete:
          type: boolean
          description: False while a cluster is not fully read, so that rows may be old or missing.
        nextCursor:
          type: string
        previousCursor:
          type: string
      required:
        - complete
        - items
        - matched
        - totals
    Refusal:
      type: object
      properties:
        error:
          type: object
          properties:
            name:
              type: string
            message:
              type: string
            stack:
              type: string
          required:
            - name
            - message
        request:
          type: object
          properties:
            method:
              type: string
            url:
              type: string
          required:
            - method
            - url
        response:
          type: object
          properties:
            statusCode:
              type: number
          required:
            - statusCode
      required:
        - error
        - response
