apiVersion: scaffolder.backstage.io/v1beta3
kind: Template
metadata:
  name: tofu-add-environment
  title: Add an environment to an app
  description: >-
    Open a pull request that copies an app into a new environment, such as a
    demo, with its own passphrase, buckets and state.
  tags: [tofu-workspace, gitops]
spec:
  type: service
  parameters:
    - title: App
      required: [app, environment, newEnvironment]
      properties:
        app:
          title: App
          type: string
          description: The app's namespace, or the name of its folder.
          pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
        environment:
          title: Start from
          type: string
          description: The environment to copy. Its secrets stay behind.
          default: talos
          pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
        newEnvironment:
          title: New environment
          type: string
          description: It runs on the same cluster, unless the platform has a cluster of this name.
          pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
        namespace:
          title: Namespace
          type: string
          description: Leave empty for a name such as wiki-demo, or plain wiki on another cluster.
          pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
        entityRef:
          title: Catalog entity
          type: string
          description: Its page will show the workspace. Leave empty if its catalog-info.yaml is in the app's folder.
          ui:field: EntityPicker
          ui:options:
            allowArbitraryValues: false
            catalogFilter:
              kind: [Component, Resource, System]
    - title: Repository
      required: [repoUrl]
      properties:
        repoUrl:
          title: GitOps repository
          type: string
          description: Its address, such as https://github.com/acme/gitops or github.com?owner=acme&repo=gitops.
        baseBranch:
          title: Base branch
          type: string
          description: Leave empty for the repository's default branch.
        gitToken:
          title: Your access token
          type: string
          description: Opens the pull request in your name. Leave empty to use the portal's account, where that is allowed.
          ui:field: Secret

  steps:
    - id: fetch
      name: Fetch the repository
      action: tofu:repository:fetch
      input:
        repoUrl: ${{ parameters.repoUrl }}
        branch: ${{ parameters.baseBranch }}
        token: ${{ secrets.gitToken }}

    - id: environment
      name: Add the environment
      action: tofu:environment:add
      input:
        app: ${{ parameters.app }}
        environment: ${{ parameters.environment }}
        newEnvironment: ${{ parameters.newEnvironment }}
        namespace: ${{ parameters.namespace }}

    - id: entity
      name: Read the entity
      if: ${{ parameters.entityRef }}
      action: catalog:fetch
      input:
        entityRef: ${{ parameters.entityRef }}
        optional: true

    - id: edit
      name: Link the entity to the namespace
      action: tofu:entity:annotate
      input:
        app: ${{ steps.environment.output.namespace }}
        environment: ${{ parameters.newEnvironment }}
        entityRef: ${{ parameters.entityRef }}
        annotations: ${{ steps.entity.output.entity.metadata.annotations }}

    - id: check
      name: Look for an open pull request
      action: tofu:pullRequest:check
      input:
        repoUrl: ${{ steps.fetch.output.repoUrl }}
        targetBranchName: ${{ steps.fetch.output.branch }}
        branchName: tofu/add-environment/${{ parameters.app }}/${{ parameters.newEnvironment }}
        sourcePath: ${{ steps.edit.output.changesPath }}
        token: ${{ secrets.gitToken }}

    - id: gitea
      name: Open the pull request on Gitea
      if: ${{ steps.check.output.openOn == 'gitea' }}
      action: tofu:gitea:openPullRequest
      input: &pullRequest
        repoUrl: ${{ steps.fetch.output.repoUrl }}
        targetBranchName: ${{ steps.fetch.output.branch }}
        branchName: ${{ steps.check.output.branchName }}
        title: Add the environment ${{ parameters.newEnvironment }} to ${{ parameters.app }}
        description: ${{ steps.edit.output.summary }}
        sourcePath: ${{ steps.edit.output.changesPath }}
        token: ${{ secrets.gitToken or undefined }}

    - id: github
      name: Open the pull request on GitHub
      if: ${{ steps.check.output.openOn == 'github' }}
      action: publish:github:pull-request
      input: *pullRequest

    - id: gitlab
      name: Open the merge request on GitLab
      if: ${{ steps.check.output.openOn == 'gitlab' }}
      action: publish:gitlab:merge-request
      input: *pullRequest

  output:
    links:
      - title: Pull request
        if: ${{ steps.check.output.openOn != 'none' }}
        url: ${{ steps.gitea.output.remoteUrl or steps.github.output.remoteUrl or steps.gitlab.output.mergeRequestUrl }}
      - title: Pull request (already open)
        if: ${{ steps.check.output.alreadyOpen }}
        url: ${{ steps.check.output.remoteUrl }}
    text:
      # An open request has other generated values than this run's summary.
      - title: What it changes
        if: ${{ not steps.check.output.alreadyOpen }}
        content: ${{ steps.edit.output.summary }}
      - title: Already open
        if: ${{ steps.check.output.alreadyOpen }}
        content: A pull request for this was already open, and was left as it is. To start over, close it and run this again.
