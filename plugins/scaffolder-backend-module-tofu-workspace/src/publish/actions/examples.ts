import type { TemplateExample } from '@backstage/plugin-scaffolder-node';
import { example } from '../../actions/example';

const changes = {
  branchName: 'tofu/add-workspace/wiki/talos',
  sourcePath: '${{ steps.edit.output.changesPath }}',
  filesToDelete: '${{ steps.edit.output.deletedFiles }}',
};

export const fetchExamples = [
  example('tofu:repository:fetch', 'Fetch the default branch', {
    repoUrl: 'gitea.example.com?owner=acme&repo=gitops',
  }),
  example('tofu:repository:fetch', 'Fetch a release branch into a folder', {
    repoUrl: 'https://gitea.example.com/acme/gitops',
    branch: 'release/v3',
    targetPath: 'gitops',
  }),
];

export const checkExamples = [
  example('tofu:pullRequest:check', 'Check a change set before publishing', {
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
    example(id, 'Publish what the step before changed', input),
    example(id, "Publish to a release branch, in the user's name", {
      ...input,
      targetBranchName: 'release/v3',
      token: '${{ secrets.gitToken }}',
    }),
  ];
}
