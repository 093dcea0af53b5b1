import { createSpecializedApp } from '@backstage/core-app-api';
import {
  createApiFactory,
  createPlugin,
  createRoutableExtension,
  createRouteRef,
  discoveryApiRef,
  errorApiRef,
  fetchApiRef,
} from '@backstage/core-plugin-api';
import { renderTestApp } from '@backstage/frontend-test-utils';
import {
  catalogApiRef,
  EntityProvider,
  entityRouteRef,
} from '@backstage/plugin-catalog-react';
import {
  catalogApiMock,
  createTestEntityPage,
} from '@backstage/plugin-catalog-react/testUtils';
import { permissionApiRef } from '@backstage/plugin-permission-react';
import { signalApiRef } from '@backstage/plugin-signals-react';
import { mockApis, MockErrorApi } from '@backstage/test-utils';
import { themes, UnifiedThemeProvider } from '@backstage/theme';
import { render } from '@testing-library/react';
import { MemoryRouter, Route, Routes } from 'react-router-dom';
import plugin from '..';
import {
  EntityTofuWorkspaceCard,
  EntityTofuWorkspaceContent,
  TofuWorkspacePage,
} from '../legacy';
import { templateRouteRef } from '../routes';
import type { FakeBackend } from './FakeBackend';

export const SYSTEMS = ['new', 'old'] as const;
export const ENTITY_ROUTE = 'entities/Component/default/wiki';

interface Options {
  system?: (typeof SYSTEMS)[number];
  /** The only part of the plugin that the portal has. */
  mount: 'card' | 'tab' | 'page';
  search?: string;
  name?: string;
  annotations?: Record<string, string>;
  templates?: Record<string, string>;
  scaffolder?: boolean;
  mayRetire?: boolean;
}

const PARTS = {
  card: ['entity-card:tofu-workspace', <EntityTofuWorkspaceCard />],
  tab: ['entity-content:tofu-workspace', <EntityTofuWorkspaceContent />],
  page: ['page:tofu-workspace', <TofuWorkspacePage />],
} as const;

const ENTITY_PATH = '/catalog/:namespace/:kind/:name';
const TEMPLATE_PATH = '/create/templates/:namespace/:templateName';
const Nothing = () => null;

// Stand-ins for the old system's catalog and scaffolder, which are found by their routes.
const selectedTemplate = createRouteRef({
  id: 'template',
  params: ['namespace', 'templateName'],
});
const scaffolder = createPlugin({
  id: 'scaffolder',
  routes: { selectedTemplate },
});
const [EntityPage, TemplatePage] = [entityRouteRef, selectedTemplate].map(
  mountPoint =>
    scaffolder.provide(
      createRoutableExtension({
        name: 'Page',
        mountPoint,
        component: async () => Nothing,
      }),
    ),
);

export function renderPortal(backend: FakeBackend, options: Options) {
  const { system = 'new', mount, search = '', templates = {} } = options;
  const entity = {
    apiVersion: 'backstage.io/v1alpha1',
    kind: 'Component',
    metadata: {
      name: options.name ?? 'wiki',
      annotations: {
        'tofu-workspace/namespace': 'wiki',
        ...options.annotations,
      },
    },
  };
  const config = {
    app: {
      baseUrl: 'http://localhost:3000',
      extensions: Object.entries(PARTS).map(([part, [id]]) => ({
        [id]: part === mount,
      })),
    },
    backend: { baseUrl: 'http://localhost:7007' },
    tofuWorkspace: { templates },
  };
  const authorize = (options.mayRetire === false ? 'DENY' : 'ALLOW') as any;
  const apis = [
    [fetchApiRef, { fetch: backend.fetch }],
    [discoveryApiRef, mockApis.discovery()],
    [errorApiRef, new MockErrorApi()],
    [signalApiRef, backend.signals],
    [permissionApiRef, mockApis.permission({ authorize })],
    [catalogApiRef, catalogApiMock({ entities: [entity] })],
  ] as any[];
  const path = mount === 'page' ? '/tofu-workspace' : '/';
  const mountedRoutes = {
    ...(mount === 'page' && { [ENTITY_PATH]: entityRouteRef }),
    ...(options.scaffolder !== false && {
      [TEMPLATE_PATH]: templateRouteRef,
    }),
  };

  if (system === 'new') {
    renderTestApp({
      config,
      features: [plugin],
      extensions: mount === 'page' ? [] : [createTestEntityPage({ entity })],
      apis,
      initialRouteEntries: [path + search],
      mountedRoutes,
    });
    return;
  }
  const app = createSpecializedApp({
    apis: apis.map(([ref, api]) => createApiFactory(ref, api)),
    configLoader: async () => [{ context: 'test', data: config }],
    components: {
      Progress: Nothing,
      BootErrorPage: Nothing,
      NotFoundErrorPage: Nothing,
      ErrorBoundaryFallback: ({ error }) => <>{error.message}</>,
      Router: ({ children }) => (
        <MemoryRouter initialEntries={[path + search]}>{children}</MemoryRouter>
      ),
    },
    icons: {} as any,
    themes: [
      {
        id: 'light',
        title: 'Light',
        variant: 'light',
        Provider: props => (
          <UnifiedThemeProvider theme={themes.light} {...props} />
        ),
      },
    ],
  });
  const Router = app.getRouter();
  const Root = app.createRoot(
    <Router>
      <EntityProvider entity={entity}>
        <Routes>
          <Route path={path} element={PARTS[mount][1]} />
          <Route path={ENTITY_PATH} element={<EntityPage />} />
          {options.scaffolder !== false && (
            <Route path={TEMPLATE_PATH} element={<TemplatePage />} />
          )}
        </Routes>
      </EntityProvider>
    </Router>,
  );
  render(<Root />);
}

/** Where a link to a template leads, and what it fills in. */
export function templateOf(link: HTMLElement) {
  const url = new URL(link.getAttribute('href')!, 'http://localhost');
  return {
    template: url.pathname.replace('/create/templates/', ''),
    ...JSON.parse(url.searchParams.get('formData')!),
  };
}
