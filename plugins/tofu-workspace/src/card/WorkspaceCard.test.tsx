import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { FakeBackend, refusal } from '../__testUtils__/FakeBackend';
import {
  ENTITY_ROUTE,
  renderPortal,
  SYSTEMS,
  templateOf,
} from '../__testUtils__/portals';
import { readyToRetire, report } from '../__testUtils__/reports';

function showCard(answer, options = {}) {
  const backend = new FakeBackend({
    [ENTITY_ROUTE]: Array.isArray(answer) ? { apps: answer } : answer,
  });
  renderPortal(backend, { mount: 'card', ...options });
  return backend;
}

const group = (name: string) => screen.findByRole('group', { name });
const link = (name: string) => screen.findByRole('link', { name });

describe.each(SYSTEMS)('as the only part in the %s frontend system', system => {
  it('shows health, resources and the verdict, and follows a signal', async () => {
    const backend = showCard([report()], { system });
    expect(await group('Buckets')).toHaveTextContent('backups-wiki-1a2b3c4d');
    expect(await group('DNS records')).toHaveTextContent(
      'wiki.int.example.test',
    );
    expect(await group('Retirement')).toHaveTextContent(
      /Blocked.*Why: backups are scheduled and the guard is on.*Not met: The guard is off.*retainBuckets is true/,
    );
    expect(screen.getByRole('status')).toHaveTextContent(/^Ready/);
    expect(screen.queryByRole('note')).toBeNull();
    expect(screen.queryByText('Cancel the retirement')).toBeNull();

    backend.routes[ENTITY_ROUTE] = { apps: [report({ status: 'paused' })] };
    backend.signal();
    await waitFor(() =>
      expect(screen.getByRole('status')).toHaveTextContent(/^Paused/),
    );
  });

  it('links an app with no workspace to the template, filled in', async () => {
    showCard([report({ status: 'absent' })], {
      system,
      templates: { repoUrl: 'git.test?owner=o&repo=r' },
    });
    expect(templateOf(await link('Add a workspace'))).toEqual({
      template: 'default/tofu-add-workspace',
      app: 'wiki',
      environment: 'talos',
      entityRef: 'component:default/wiki',
      repoUrl: 'git.test?owner=o&repo=r',
    });
  });

  it('opens the details itself, and copes without a scaffolder', async () => {
    showCard([report()], { system, scaffolder: false });
    await userEvent.click(
      await screen.findByRole('button', { name: 'Details of talos/wiki' }),
    );
    expect(await screen.findByRole('dialog')).toHaveTextContent(
      'Scoped key: wiki-key',
    );
    expect(screen.queryByText('Prepare to retire')).toBeNull();
  });
});

it("gives each environment its own link, and never leaves one to the form's default", async () => {
  showCard(
    [
      report({
        cluster: 'stg',
        environment: 'staging',
        decommission: readyToRetire,
      }),
      report({ cluster: 'other', environment: undefined }),
    ],
    {
      templates: { retireApp: 'template:ops/retire', repoUrl: 'from-config' },
      annotations: { 'tofu-workspace/repo-url': 'from-entity' },
    },
  );
  const staging = within(await group('stg/wiki'));
  expect(templateOf(staging.getByText('Destroy the workspace'))).toEqual({
    template: 'ops/retire',
    app: 'wiki',
    environment: 'staging',
    stage: 'destroy',
    entityRef: 'component:default/wiki',
    repoUrl: 'from-entity',
  });
  expect(templateOf(staging.getByText('Cancel the retirement')).stage).toBe(
    'cancel',
  );
  expect(templateOf(await link('Prepare to retire')).environment).toBe('');
});

it('keeps old data with its age when a refetch fails, but nothing reads as ready', async () => {
  const backend = showCard([report({ decommission: readyToRetire })]);
  expect(await group('Retirement')).toHaveTextContent(
    /Ready to retire.*empty-the-bucket/,
  );

  backend.routes[ENTITY_ROUTE] = refusal(503, 'Restarting.');
  backend.signal();
  expect(await screen.findByRole('note')).toHaveTextContent(
    /Restarting.*was fetched .*(now|ago)/,
  );
  expect(screen.getByRole('status')).toHaveTextContent(/^Unknown/);
  expect(await group('Buckets')).toHaveTextContent('backups-wiki-1a2b3c4d');
  expect(await group('Retirement')).not.toHaveTextContent(
    /Ready|Passed|Destroy|empty-the-bucket/,
  );

  backend.routes[ENTITY_ROUTE] = { apps: [report()] };
  await userEvent.click(screen.getByText('Try again'));
  await waitFor(() =>
    expect(screen.getByRole('status')).toHaveTextContent(/^Ready/),
  );
});

it('drops the data when access is withdrawn', async () => {
  const backend = showCard([report()]);
  await group('Buckets');
  backend.routes[ENTITY_ROUTE] = refusal(403, 'Not an owner.');
  backend.signal();
  expect(await screen.findByRole('note')).toHaveTextContent(
    /You may not see.*Not an owner/,
  );
  expect(screen.queryByText('backups-wiki-1a2b3c4d')).toBeNull();
});

it('tells an unknown list from an empty one, and says what is not current', async () => {
  showCard([
    report({
      status: 'unknown',
      buckets: [],
      dnsRecords: [],
      complete: { buckets: false, dnsRecords: true },
      freshness: {
        live: false,
        problems: [
          {
            kind: 'Schedule',
            group: 'k8up.io',
            plural: 'schedules',
            state: 'forbidden',
          },
        ],
      },
    }),
  ]);
  expect(await group('Buckets')).toHaveTextContent(
    'Unknown: there may be some that the portal cannot see.',
  );
  expect(await group('DNS records')).toHaveTextContent(/None$/);
  expect(screen.getByRole('note')).toHaveTextContent('may not read: Schedule');
});

it('offers no stage to someone who may not retire the app', async () => {
  // Backstage caches a permission by entity for the life of the page.
  const backend = new FakeBackend({
    'entities/Component/default/theirs': { apps: [report()] },
  });
  renderPortal(backend, { mount: 'card', name: 'theirs', mayRetire: false });
  await screen.findByText('You may not retire this app.');
  expect(screen.queryByText('Prepare to retire')).toBeNull();
});

it("shows the backend's own words for a bad annotation", async () => {
  showCard(refusal(400, 'The annotation holds "A B".'));
  expect(await screen.findByRole('note')).toHaveTextContent(
    'The annotation holds "A B".',
  );
});

it('says so when the namespace is in no cluster', async () => {
  showCard([]);
  expect(templateOf(await link('Add a workspace')).app).toBe('wiki');
  expect(screen.getByText(/in no cluster/)).toBeVisible();
});

it('sums up the safeguards of an app in use, and names any other check that blocks it', async () => {
  const { decommission } = report();
  const [guard] = decommission.checks;
  const shared = { ...guard, id: 'buckets-exclusive', title: 'They are ours' };
  showCard([
    report({ decommission: { ...decommission, checks: [guard, shared] } }),
  ]);
  expect(await group('Retirement')).toHaveTextContent(
    /the guard is on\.Not metNot met: They are oursChecklist/,
  );
});
