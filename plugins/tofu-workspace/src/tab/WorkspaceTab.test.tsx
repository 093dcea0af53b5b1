import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { FakeBackend } from '../__testUtils__/FakeBackend';
import {
  ENTITY_ROUTE,
  renderPortal,
  SYSTEMS,
  templateOf,
} from '../__testUtils__/portals';
import { report } from '../__testUtils__/reports';

const showTab = (apps, options = {}) =>
  renderPortal(new FakeBackend({ [ENTITY_ROUTE]: { apps } }), {
    mount: 'tab',
    ...options,
  });
const panel = (name: string) =>
  screen.findByLabelText(name, { selector: 'section' });

it.each(SYSTEMS)(
  'opens the environment that the URL names, in the %s frontend system',
  async system => {
    showTab([report(), report({ cluster: 'aws/eu', status: 'paused' })], {
      system,
      search: '?app=aws%2Feu%2Fwiki',
    });
    expect(await panel('Status of aws/eu/wiki')).toHaveTextContent('Paused');
    await userEvent.click(screen.getByRole('tab', { name: /talos\/wiki/ }));
    expect(await panel('Status of talos/wiki')).toHaveTextContent('Ready');
    expect(templateOf(screen.getByText('Add an environment'))).toMatchObject({
      template: 'default/tofu-add-environment',
      app: 'wiki',
      environment: 'talos',
    });
  },
);

it('warns when the environment that was asked for is gone', async () => {
  showTab([report()], { search: '?app=demo/wiki' });
  expect(await screen.findByRole('note')).toHaveTextContent(
    /no app demo\/wiki.*talos\/wiki instead/,
  );
});

it('shows what the app uses, and no panel for what it does not', async () => {
  showTab([report()]);
  expect(await panel('Buckets')).toHaveTextContent(
    /Succeeded, 1 hour ago.*Declared.*Composed.*Confirmed: unknown/,
  );
  expect(
    within(await panel('What it owns')).getByLabelText('Declared by'),
  ).toHaveTextContent('backblazeSchedulewebHTTPRoute');
  expect(
    [...document.querySelectorAll('section[aria-label]')].map(it =>
      it.getAttribute('aria-label'),
    ),
  ).toEqual([
    'Status of talos/wiki',
    'What it owns',
    'Buckets',
    'DNS records',
    'Retirement',
    'Timeline',
  ]);
});

it.each([
  ['buckets', {}, {}, 'Prepare to retire'],
  ['no buckets', { buckets: [] }, {}, 'Destroy the workspace'],
  ['backups to keep', {}, { keepsBackups: true }, 'Destroy the workspace'],
])(
  'says why the next stage is closed to an app with %s',
  async (_, app, retirement, label) => {
    const { decommission } = report();
    const closed = decommission.stages.destroy;
    const stages = { ...decommission.stages, prepare: closed };
    showTab([
      report({
        ...app,
        decommission: {
          ...decommission,
          ...retirement,
          stages,
          nextStage: undefined,
        },
      }),
    ]);
    expect(await panel('Retirement')).toHaveTextContent(
      `“${label}” is not offered`,
    );
  },
);

it('says how long a deletion is stuck, why, what is at stake and the way out', async () => {
  showTab([
    report({
      status: 'stuck',
      deletion: {
        since: new Date(Date.now() - 2.5 * 86_400_000).toISOString(),
        code: 'guarded',
        cause: 'The guard is on.',
        atStake: [{ type: 'bucket', name: 'precious' }],
        waysOut: [
          {
            title: 'Keep the backups',
            text: 'Orphan it.',
            commands: [{ description: 'Patch', command: "kubectl patch 'x'" }],
          },
        ],
      },
    }),
  ]);
  const deletion = await panel('Deletion');
  expect(deletion).toHaveTextContent(
    /2 days ago and is stuck.*The guard is on.*precious.*Keep the backups/,
  );
  expect(deletion.querySelector('pre')).toHaveTextContent("kubectl patch 'x'");
  expect(screen.queryByText('Prepare to retire')).toBeNull();
});

it('keeps text from the cluster as text, with the error one click away', async () => {
  const text = '<img src=x> [click](https://example.test) **bold**';
  showTab([
    report({
      status: 'failing',
      statusReason: text,
      error: {
        code: 'unrecognised',
        summary: text,
        cause: text,
        nextStep: text,
        text,
      },
      findings: [
        { code: 'x', severity: 'error', title: text, detail: text, fix: text },
      ],
      outputs: [{ name: 'out', value: text }],
    }),
  ]);
  const raw = (await panel('Status of talos/wiki')).querySelector('pre');
  expect(raw).not.toBeVisible();
  await userEvent.click(screen.getByText('Error text'));
  expect(raw).toBeVisible();
  expect(screen.getAllByText(text)).toHaveLength(9);
  expect(document.querySelector('img, a[href*="example.test"]')).toBeNull();
});
