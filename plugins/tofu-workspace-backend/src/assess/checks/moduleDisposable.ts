import { attestable, type Check } from './Check';

export const moduleDisposable: Check = {
  code: 'module-disposable',
  needs: ['workspaces'],
  when: 'destroy',
  run: ({ workspace }) =>
    [...new Set(workspace?.module.calls.map(call => call.name))].map(name => ({
      subject: name,
      title: `Module ${name} may be destroyed`,
      ...attestable(
        'Its insides cannot be seen from the cluster. All that it has made will be destroyed, and may hold data.',
        'Read the module, save what is still needed, then vouch for it.',
      ),
    })),
};
