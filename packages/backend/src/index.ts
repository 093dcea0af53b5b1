import { createBackend } from '@backstage/backend-defaults';
import { developmentSignIn } from './developmentSignIn';
import { ownersOnlyPolicyModule } from './ownersOnlyPolicyModule';

const backend = createBackend();

backend.add(import('@backstage/plugin-app-backend'));
backend.add(import('@backstage/plugin-auth-backend'));
backend.add(developmentSignIn);
backend.add(import('@backstage/plugin-catalog-backend'));
backend.add(
  import('@backstage/plugin-catalog-backend-module-scaffolder-entity-model'),
);
backend.add(import('@backstage/plugin-kubernetes-backend'));
backend.add(import('@backstage/plugin-notifications-backend'));
backend.add(import('@backstage/plugin-permission-backend'));
backend.add(ownersOnlyPolicyModule);
backend.add(import('@backstage/plugin-scaffolder-backend'));
backend.add(import('@backstage/plugin-scaffolder-backend-module-github'));
backend.add(import('@backstage/plugin-scaffolder-backend-module-gitlab'));
backend.add(import('@backstage/plugin-signals-backend'));

backend.add(import('backstage-plugin-tofu-workspace-backend'));
backend.add(
  import('backstage-plugin-scaffolder-backend-module-tofu-workspace'),
);

backend.start();
