apiVersion: scaffolder.backstage.io/v1beta3
kind: Template
metadata:
  name: tofu-retire-app
  title: Retire an app
  description: >-
    Retire an app in three pull requests, without losing a backup by accident
    or leaving its namespace hanging.
  tags: [tofu-workspace, gitops]
spec:
  type: service
  parameters:
    - title: App and stage
      required: [app, environment, stage, confirm]
      properties:
        app:
          title: App
          type: string
          description: The app's namespace, or the name of its folder.
          pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
        environment:
          title: Environment
          type: string
          description: Only this environment is retired.
          default: talos
          pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
        stage:
          title: Stage
          type: string
          description: The app's card says which stage is next. Any other is refused.
          ui:widget: radio
          oneOf:
            - const: prepare
              title: 1. Prepare. Stop the backups and lift the guard on the buckets.
            - const: destroy
              title: 2. Destroy. Delete the buckets and DNS records, for good.
            - const: remove
              title: 3. Remove. Delete the namespace with its volumes, for good.
            - const: cancel
              title: Cancel. Undo Prepare.
        attest:
          title: Checks that you vouch for
          type: array
          description: >-
            For Destroy only. Where the portal cannot make a check, make it
            yourself and give its id from the app's checklist. Your name goes
            into the pull request and the audit log.
          uniqueItems: true
          items:
            type: string
          ui:options:
            orderable: false
        confirm:
          title: Type the app's name to confirm
          type: string
          description: The same name as under App.
          ui:autocomplete: 'off'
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
          ui:field: Secret
          description: Opens the pull request in your name. Leave empty to use the portal's account, where that is allowed.

  steps:
    - id: fetch
      name: Fetch the repository
      action: tofu:repository:fetch
      input:
        repoUrl: ${{ parameters.repoUrl }}
        branch: ${{ parameters.baseBranch }}
        token: ${{ secrets.gitToken }}

    - id: edit
      name: Assess the app and edit its files
      action: tofu:app:decommission
      input:
        app: ${{ parameters.app }}
        environment: ${{ parameters.environment }}
        stage: ${{ parameters.stage }}
        confirm: ${{ parameters.confirm }}
        attest: ${{ parameters.attest }}

    - id: check
      name: Look for an open pull request
      action: tofu:pullRequest:check
      input:
        repoUrl: ${{ steps.fetch.output.repoUrl }}
        targetBranchName: ${{ steps.fetch.output.branch }}
        branchName: tofu/retire/${{ steps.edit.output.namespace }}/${{ steps.edit.output.environment }}/${{ parameters.stage }}
        sourcePath: ${{ steps.edit.output.changesPath }}
        filesToDelete: ${{ steps.edit.output.deletedFiles }}
        token: ${{ secrets.gitToken }}

    - id: gitea
      name: Open the pull request on Gitea
      if: ${{ steps.check.output.openOn == 'gitea' }}
      action: tofu:gitea:openPullRequest
      input: &pullRequest
        repoUrl: ${{ steps.fetch.output.repoUrl }}
        targetBranchName: ${{ steps.fetch.output.branch }}
        branchName: ${{ steps.check.output.branchName }}
        title: ${{ steps.edit.output.title }}
        description: ${{ steps.edit.output.summary }}
        sourcePath: ${{ steps.edit.output.changesPath }}
        filesToDelete: ${{ steps.edit.output.deletedFiles }}
        token: ${{ secrets.gitToken or undefined }}

    - id: github
      name: Open the pull request on GitHub
      if: ${{ steps.check.output.openOn == 'github' }}
      action: publish:github:pull-request
      input: *pullRequest

    - id: gitlab
      name: Open the merge request on GitLab
      if: ${{ steps.check.output.openOn == 'gitlab' }}
      action: tofu:gitlab:openMergeRequest
      input: *pullRequest

  output:
    links:
      - title: Pull request
        if: ${{ steps.check.output.openOn != 'none' }}
        url: ${{ steps.gitea.output.remoteUrl or steps.github.output.remoteUrl or steps.gitlab.output.remoteUrl }}
      - title: Pull request (already open)
        if: ${{ steps.check.output.alreadyOpen }}
        url: ${{ steps.check.output.remoteUrl }}
    text:
      - title: What it changes
        if: ${{ not steps.check.output.alreadyOpen }}
        content: ${{ steps.edit.output.summary }}
      - title: Already open
        if: ${{ steps.check.output.alreadyOpen }}
        content: A pull request for this was already open, and was left as it is. To start over, close it and run this again.
