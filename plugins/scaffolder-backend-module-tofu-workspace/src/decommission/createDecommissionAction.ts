import type {
  AuditorService,
  AuthService,
  BackstageCredentials,
  DiscoveryService,
} from '@backstage/backend-plugin-api';
import type { Config } from '@backstage/config';
import { InputError, toError } from '@backstage/errors';
import {
  createTemplateAction,
  type TemplateAction,
} from '@backstage/plugin-scaffolder-node';
import { TofuWorkspaceClient } from 'backstage-plugin-tofu-workspace-common';
import { applyPlan } from '../changes/applyPlan';
import { commonInputs, commonOutputs } from '../changes/schemas';
import { readLayoutSettings } from '../layout/settings';
import { titleOf } from './description/describeStage';
import { examples } from './examples';
import { assessTarget } from './guards/assessTarget';
import { readWorkspaceKind } from '../layout/readWorkspaceKind';
import { planStage } from './planStage';
import { findTarget } from './Target';

interface Services {
  config: Config;
  auth: AuthService;
  discovery: DiscoveryService;
  auditor: AuditorService;
}

/** The backend checks the permission, so it must see the person and not this module. */
function clientFor(
  { auth, discovery }: Services,
  initiator: BackstageCredentials,
  signal?: AbortSignal,
): TofuWorkspaceClient {
  return new TofuWorkspaceClient({
    discoveryApi: discovery,
    fetchApi: {
      async fetch(url, init) {
        const { token } = await auth.getPluginRequestToken({
          onBehalfOf: initiator,
          targetPluginId: 'tofu-workspace',
        });
        const headers = new Headers(init?.headers);
        headers.set('Authorization', `Bearer ${token}`);
        return fetch(url, { ...init, headers, signal });
      },
    },
  });
}

function nameOf(auth: AuthService, initiator: BackstageCredentials): string {
  if (auth.isPrincipal(initiator, 'user')) {
    return initiator.principal.userEntityRef;
  }
  return auth.isPrincipal(initiator, 'service')
    ? initiator.principal.subject
    : 'anonymous';
}

export function createDecommissionAction(
  services: Services,
): TemplateAction<any, any> {
  const settings = readLayoutSettings(services.config);
  const workspace = readWorkspaceKind(services.config);
  return createTemplateAction({
    id: 'tofu:app:decommission',
    description:
      'Makes the edits of one stage of retiring an app, if a fresh look at its cluster and buckets allows that stage.',
    examples,
    supportsDryRun: true,
    schema: {
      input: {
        ...commonInputs,
        stage: z =>
          z
            .enum(['prepare', 'destroy', 'remove', 'cancel'])
            .describe(
              'prepare, destroy and remove in turn; cancel undoes prepare',
            ),
        confirm: z => z.string().describe('The value of `app`, typed again'),
        attest: z =>
          z
            .array(z.string())
            .optional()
            .describe(
              'For destroy: the ids of the checks that the portal cannot make and that the person vouches for',
            ),
      },
      output: {
        ...commonOutputs,
        title: z => z.string().describe('A title for the pull request'),
        namespace: z => z.string().describe('The namespace that was assessed'),
        environment: z => z.string().describe("The overlay's environment"),
      },
    },
    async handler(ctx) {
      const { app, stage, confirm, attest = [] } = ctx.input;
      const credentials = await ctx.getInitiatorCredentials();
      const initiator = nameOf(services.auth, credentials);
      const event = await services.auditor.createEvent({
        eventId: 'tofu-app-decommission',
        severityLevel: 'high',
        meta: {
          actionType: stage,
          app,
          initiator,
          attest,
          taskId: ctx.task.id,
          dryRun: ctx.isDryRun === true,
        },
      });

      const assessed: Record<string, string> = {};
      try {
        if (confirm.trim() !== app) {
          throw new InputError(
            `To confirm, type the app's name exactly: "${app}".`,
          );
        }
        await applyPlan(ctx, async repository => {
          const target = await findTarget(repository, settings, ctx.input);
          const { namespace, overlay } = target;
          const client = clientFor(services, credentials, ctx.signal);
          const report = await assessTarget(client, target);
          Object.assign(assessed, {
            cluster: report.cluster,
            namespace,
            overlay: overlay.path,
            verdict: report.decommission.verdict,
          });

          const request = {
            stage,
            attest,
            initiator,
            target,
            report,
            workspace,
          };
          const markdown = await planStage(repository, request);
          ctx.output('title', titleOf(request));
          ctx.output('namespace', namespace);
          ctx.output('environment', overlay.environment);
          return [{ id: `retire:${overlay.path}`, markdown }];
        });
      } catch (error) {
        await event.fail({ error: toError(error), meta: assessed });
        throw error;
      }
      await event.success({ meta: assessed });
    },
  });
}
