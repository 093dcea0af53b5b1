import type { TemplateExample } from '@backstage/plugin-scaffolder-node';
import { stringify } from 'yaml';

function example(
  description: string,
  action: string,
  input: object,
): TemplateExample {
  return { description, example: stringify({ steps: [{ action, input }] }) };
}

const changes = {
  branchName: 'tofu/add-workspace/wiki/talos',
  sourcePath: '${{ steps.edit.output.changesPath }}',
  filesToDelete: '${{ steps.edit.output.deletedFiles }}',
};

export const fetchExamples = [
  example('Fetch the default branch', 'tofu:repository:fetch', {
    repoUrl: 'gitea.example.com?owner=acme&repo=gitops',
  }),
  example('Fetch a release branch into a folder', 'tofu:repository:fetch', {
    repoUrl: 'https://gitea.example.com/acme/gitops',
    branch: 'release/v3',
    targetPath: 'gitops',
  }),
];

export const checkExamples = [
  example('Check a change set before publishing', 'tofu:pullRequest:check', {
    repoUrl: 'gitea.example.com?owner=acme&repo=gitops',
    ...changes,
  }),
];

export function openExamples(id: string, host: string): TemplateExample[] {
  const input = {
    repoUrl: `${host}?owner=acme&repo=gitops`,
    ...changes,
    title: 'Add a workspace to wiki',
    description: '${{ steps.edit.output.summary }}',
  };
  return [
    example('Publish what the step before changed', id, input),
    example("Publish to a release branch, in the user's name", id, {
      ...input,
      targetBranchName: 'release/v3',
      token: '${{ secrets.gitToken }}',
    }),
  ];
}
