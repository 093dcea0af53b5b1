import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { FakeBackend, refusal } from '../__testUtils__/FakeBackend';
import { renderPortal, SYSTEMS } from '../__testUtils__/portals';
import { page, report, row } from '../__testUtils__/reports';

function showPage(routes, options = {}) {
  const backend = new FakeBackend({
    apps: page([row()]),
    clusters: refusal(403, 'Not allowed.'),
    ...routes,
  });
  renderPortal(backend, { mount: 'page', ...options });
  return backend;
}

const table = (name: string) =>
  screen.findByLabelText(name, { selector: 'table' });
const click = async (text: string) =>
  userEvent.click(await screen.findByText(text));
const asked = (backend: FakeBackend, request: string) =>
  waitFor(() => expect(backend.requests).toContain(request));

describe.each(SYSTEMS)('in the %s frontend system', system => {
  it('asks the server for what the URL says, and starts over when a filter changes', async () => {
    const backend = showPage(
      { apps: page([row()], { matched: 2, nextCursor: 'two' }) },
      { system, search: '?cluster=talos' },
    );
    await click('Next');
    await asked(backend, 'GET apps?cluster=talos&cursor=two');
    await userEvent.click(
      within(screen.getByLabelText('Apps by status')).getByText('Failing'),
    );
    await asked(backend, 'GET apps?cluster=talos&status=failing');
    await userEvent.click(within(await table('Apps')).getByText('Owner'));
    await asked(
      backend,
      'GET apps?cluster=talos&status=failing&sort=owner&order=asc',
    );
    await click('Clear filters');
    await userEvent.type(screen.getByLabelText('Search'), 'wi');
    await asked(backend, 'GET apps?search=wi');
    expect(screen.getByLabelText('Search')).toHaveValue('wi');
  });

  it('opens an app that has no entity, and goes back to the same list', async () => {
    showPage(
      {
        apps: page([row({ entities: [] })]),
        'apps/talos/wiki': report({ entities: [] }),
      },
      { system, search: '?search=wik' },
    );
    await click('wiki');
    await screen.findByText(/No catalog entity/);
    expect(await table('Buckets')).toHaveTextContent('backups-wiki-1a2b3c4d');
    await click('Back to the overview');
    expect(await screen.findByLabelText('Search')).toHaveValue('wik');
  });
});

it('hides the clusters from those who may not see them, and views without rows', async () => {
  const backend = showPage({});
  await table('Apps');
  await asked(backend, 'GET clusters');
  expect(screen.queryByText(/Clusters|Not allowed/)).toBeNull();
  expect(screen.getAllByRole('tab').map(tab => tab.textContent)).toEqual([
    'Apps (3)',
    'Buckets (2)',
    'DNS records (2)',
    'Findings',
    'Coverage',
    'Leftovers (1)',
  ]);
});

it('names the rule that the portal lacks, and does not call an unread fleet empty', async () => {
  const message = 'The same rule in prose.';
  const kinds = [
    {
      kind: 'Namespace',
      group: '',
      plural: 'namespaces',
      state: 'forbidden',
      message,
    },
  ];
  showPage({
    apps: page([], { complete: false }),
    clusters: {
      clusters: [{ name: 'talos', state: 'degraded', message, kinds }],
    },
  });
  expect(
    (await screen.findByLabelText('Clusters')).querySelector('pre')!
      .textContent,
  ).toBe(
    "- apiGroups: ['']\n  resources: [namespaces]\n  verbs: [get, list, watch]",
  );
  expect(screen.getByText(message)).not.toBeVisible();
  expect(await screen.findByText(/there may be some/)).toBeVisible();
});

it('shows no row and no total as ready once a refetch fails', async () => {
  const backend = showPage({});
  expect(await table('Apps')).toHaveTextContent('Ready');
  backend.routes.apps = refusal(500, 'Down.');
  backend.signal();
  await screen.findByText('Could not refresh the overview');
  expect(await table('Apps')).toHaveTextContent(/wiki.*Unknown/);
  expect(screen.queryByText('Ready')).toBeNull();
});

it('offers a way out of a URL that the server refuses', async () => {
  showPage(
    {
      apps: url => (url.search ? refusal(400, 'Bad cursor.')() : page([row()])),
    },
    { search: '?cursor=x' },
  );
  await screen.findByText('Bad cursor.');
  await click('Reset the view');
  expect(await table('Apps')).toHaveTextContent('wiki');
});

it('dismisses a leftover only after asking, and shows a refusal', async () => {
  const leftover = {
    id: 'l1',
    type: 'bucket',
    name: 'old',
    since: '2020-01-01T00:00:00Z',
  };
  const backend = showPage(
    {
      leftovers: page([{ ...row(), leftover } as any]),
      'leftovers/l1': refusal(403, 'Only the platform team may.'),
    },
    { search: '?view=leftovers' },
  );
  await click('Dismiss');
  const confirm = within(await screen.findByRole('dialog')).getByText(
    'Dismiss',
  );
  expect(backend.requests).not.toContain('DELETE leftovers/l1');
  await userEvent.click(confirm);
  await screen.findByText('Only the platform team may.');

  backend.routes['leftovers/l1'] = {};
  backend.routes.leftovers = page([]);
  await userEvent.click(confirm);
  expect(
    await screen.findByText('There are none that you may see.'),
  ).toBeVisible();
});
