import '@backstage/cli/asset-types';
import { createApp } from '@backstage/frontend-defaults';
import catalog from '@backstage/plugin-catalog/alpha';
import kubernetes from '@backstage/plugin-kubernetes/alpha';
import notifications from '@backstage/plugin-notifications/alpha';
import scaffolder from '@backstage/plugin-scaffolder/alpha';
import signals from '@backstage/plugin-signals/alpha';
import userSettings from '@backstage/plugin-user-settings/alpha';
import '@backstage/ui/css/styles.css';
import tofuWorkspace from 'backstage-plugin-tofu-workspace';
import { createRoot } from 'react-dom/client';
import { sidebarModule } from './sidebarModule';

const app = createApp({
  features: [
    catalog,
    kubernetes,
    notifications,
    scaffolder,
    signals,
    userSettings,
    tofuWorkspace,
    sidebarModule,
  ],
});

createRoot(document.getElementById('root')!).render(app.createRoot());
