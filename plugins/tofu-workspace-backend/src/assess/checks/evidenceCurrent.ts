import { passed, unknown, type Check } from './Check';

export const evidenceCurrent: Check = {
  code: 'evidence-current',
  needs: [],
  when: 'always',
  run: ({ coverage: { gap } }) => [
    {
      title: 'The view of the cluster is current',
      ...(gap
        ? unknown(
            gap,
            'The portal keeps trying. If this lasts, ask the platform team to check its access to the cluster.',
          )
        : passed('Every kind of object is being watched.')),
    },
  ],
};
