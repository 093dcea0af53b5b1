import type { Rule } from './Rule';

export const moduleUnpinned: Rule = {
  code: 'module-unpinned',
  find: app =>
    app.workspaces
      .flatMap(({ module }) => module.calls)
      .filter(({ pin }) => pin === 'none')
      .map(({ name }) => ({
        severity: 'warning',
        title: `Module ${name} is not pinned`,
        detail:
          'Its Git source has no ref, so whatever is pushed to the default branch can be applied without a review here.',
        fix: 'Add ?ref= with a release tag or a commit to its source.',
      })),
};
