import type {
  AuditorService,
  HttpAuthService,
} from '@backstage/backend-plugin-api';
import type { TofuWorkspaceApi } from 'backstage-plugin-tofu-workspace-common';
import express from 'express';
import Router from 'express-promise-router';
import { VIEW_NAMES } from '../overview/views';
import type { ServiceFor } from './AuthorizedService';
import {
  appParameters,
  entityParameters,
  overviewParameters,
  parse,
  verdictParameters,
  viewParameters,
} from './parameters';

/** The routes that `openapi.yaml` describes. */
export function createRouter(options: {
  serviceFor: ServiceFor;
  httpAuth: HttpAuthService;
  auditor: AuditorService;
}): express.Router {
  const { serviceFor, httpAuth, auditor } = options;
  const router = Router();

  async function asCaller(req: express.Request): Promise<TofuWorkspaceApi> {
    return serviceFor(
      await httpAuth.credentials(req, { allow: ['user', 'service'] }),
    );
  }

  router.get('/entities/:kind/:namespace/:name', async (req, res) => {
    const api = await asCaller(req);
    res.json(await api.getEntityApps(parse(entityParameters, req.params)));
  });

  router.get('/apps/:cluster/:namespace', async (req, res) => {
    const api = await asCaller(req);
    res.json(await api.getApp(parse(appParameters, req.params)));
  });

  router.get('/apps/:cluster/:namespace/timeline', async (req, res) => {
    const api = await asCaller(req);
    res.json(await api.getTimeline(parse(appParameters, req.params)));
  });

  for (const view of VIEW_NAMES) {
    router.get(`/${view}`, async (req, res) => {
      const api = await asCaller(req);
      res.json(await api.list(view, parse(overviewParameters, req.query)));
    });
  }

  router.get('/export/:view', async (req, res) => {
    const api = await asCaller(req);
    const { view } = parse(viewParameters, req.params);
    const csv = await api.exportCsv(view, parse(overviewParameters, req.query));
    res.attachment(`tofu-workspace-${view}.csv`).send(csv);
  });

  router.get('/clusters', async (req, res) => {
    const api = await asCaller(req);
    res.json(await api.getClusters());
  });

  router.post('/verdicts', express.json(), async (req, res) => {
    const api = await asCaller(req);
    res.json(await api.getVerdict(parse(verdictParameters, req.body)));
  });

  router.delete('/leftovers/:id', async (req, res) => {
    const api = await asCaller(req);
    const event = await auditor.createEvent({
      eventId: 'leftover-dismiss',
      severityLevel: 'medium',
      request: req,
    });
    try {
      const leftover = req.params.id;
      await api.dismissLeftover(leftover);
      await event.success({ meta: { leftover } });
    } catch (error) {
      await event.fail({ error: error as Error });
      throw error;
    }
    res.status(204).end();
  });

  return router;
}
