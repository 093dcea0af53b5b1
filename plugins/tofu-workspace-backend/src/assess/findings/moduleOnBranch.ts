import type { Rule } from './Rule';

export const moduleOnBranch: Rule = {
  code: 'module-on-branch',
  find: app =>
    app.workspaces
      .flatMap(({ module }) => module.calls)
      .filter(({ pin }) => pin === 'branch')
      .map(({ name, version }) => ({
        severity: 'warning',
        title: `Module ${name} seems to follow the branch ${version}`,
        detail:
          'That ref looks like neither a version nor a commit. Whatever is pushed to a branch can be applied without a review here.',
        fix: 'Set ?ref= to a release tag or a commit.',
      })),
};
