apiVersion: scaffolder.backstage.io/v1beta3
kind: Template
metadata:
  name: tofu-create-app
  title: Create an app
  description: >-
    Open a pull request for a new app with a namespace, an internal route, a
    workspace, backups and a catalog entity.
  tags: [tofu-workspace, gitops]
spec:
  type: service
  parameters:
    - title: App
      required: [app, environment, owner]
      properties:
        app:
          title: Name
          type: string
          description: Of the app and its namespace. Lower-case letters, digits and hyphens.
          pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
        description:
          title: Description
          type: string
          description: Shown in the catalog.
        owner:
          title: Owner
          type: string
          description: The team that runs it.
          ui:field: OwnerPicker
          ui:options:
            catalogFilter:
              kind: Group
        environment:
          title: Environment
          type: string
          description: Where it runs first. You can add others later.
          default: talos
          pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
        hostname:
          title: Internal hostname
          type: string
          description: Leave empty for the app's name in the internal domain.
        port:
          title: Port
          type: integer
          description: The route sends requests to this port of the app's Service.
          default: 80
          minimum: 1
          maximum: 65535
        backups:
          title: Add backups
          type: boolean
          description: Daily k8up backups to buckets that the workspace creates.
          default: true
        register:
          title: Register it in the catalog
          type: boolean
          description: It appears there after the merge. Turn this off if the catalog finds the repository's catalog-info.yaml files by itself.
          default: true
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

    - id: app
      name: Create the app
      action: tofu:app:create
      input:
        app: ${{ parameters.app }}
        environment: ${{ parameters.environment }}
        owner: ${{ parameters.owner }}
        description: ${{ parameters.description }}
        hostname: ${{ parameters.hostname }}
        port: ${{ parameters.port }}
        repoUrl: ${{ steps.fetch.output.repoUrl }}

    - id: workspace
      name: Add the workspace
      action: tofu:workspace:add
      input:
        app: ${{ parameters.app }}
        environment: ${{ parameters.environment }}

    - id: backups
      name: Add the backups
      if: ${{ parameters.backups != false }}
      action: tofu:backups:add
      input:
        app: ${{ parameters.app }}
        environment: ${{ parameters.environment }}

    - id: edit
      name: Link the entity to the namespace
      action: tofu:entity:annotate
      input:
        app: ${{ parameters.app }}
        environment: ${{ parameters.environment }}

    - id: check
      name: Look for an open pull request
      action: tofu:pullRequest:check
      input:
        repoUrl: ${{ steps.fetch.output.repoUrl }}
        targetBranchName: ${{ steps.fetch.output.branch }}
        branchName: tofu/create-app/${{ parameters.app }}/${{ parameters.environment }}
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
        title: Create ${{ parameters.app }} (${{ parameters.environment }})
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

    - id: register
      name: Have the catalog read the entity after the merge
      if: ${{ parameters.register != false and steps.check.output.openOn != 'none' }}
      action: catalog:register
      input:
        catalogInfoUrl: "${{ steps.fetch.output.webUrl }}/${{ { gitea: 'src/branch', github: 'blob', gitlab: '-/blob' }[steps.check.output.openOn] }}/${{ steps.fetch.output.branch }}/${{ steps.app.output.catalogInfoPath }}"
        # The file is not on that branch yet; the catalog keeps trying.
        optional: true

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
