import type { INestApplication } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { json, raw } from 'express';
import type { NextFunction, Request, Response } from 'express';
import { Refusal } from '../../domain/errors.js';
import { Config } from '../config/config.js';
import { Log } from '../log.js';
import { serveApiDocs } from './api-docs.js';
import { API_PREFIX } from './api-prefix.js';
import { sendError } from './errors.js';
import { OutageWatch } from './outage-watch.js';
import { requestLog } from './request-log.js';
import { RequestMetrics } from './request-metrics.js';
import { securityHeaders } from './security-headers.js';
import { webApp } from './web-app.js';

const MAX_BODY = '100kb';
/** An award names every carrier on each of up to two hundred lanes. */
const MAX_TENDER_BODY = '1mb';
const MAX_STATUS_BODY = '3mb';
// Longer than a load balancer's usual minute, or it would send a request down a connection that we are closing.
const KEEP_ALIVE_MS = 75_000;

/** By specificity, so that `/shipments/price-guide` from a later module still comes before `/shipments/:id`. */
export const HTTP_OPTIONS = { bodyParser: false, routeResolutionStrategy: 'specificity' } as const;

export function setApiPrefix(app: INestApplication): void {
  app.setGlobalPrefix(API_PREFIX, {
    exclude: ['uploads/:name', 'unsubscribe/:token', 'health/live', 'health/ready'],
  });
}

/** Everything that one port serves. The application must have been made with `HTTP_OPTIONS`. */
export async function setUpHttp(app: NestExpressApplication): Promise<void> {
  const config = app.get(Config);
  app.getHttpServer().keepAliveTimeout = KEEP_ALIVE_MS;
  app.set('trust proxy', config.trustedProxies).set('etag', false);
  app.use(
    requestLog(app.get(Log), app.get(RequestMetrics)),
    securityHeaders(config),
    webApp(config.publicUrl),
  );
  app.use((_request: Request, response: Response, next: NextFunction) => {
    response.setHeader('Cache-Control', 'no-store');
    next();
  });
  app.use(app.get(OutageWatch).watch);
  app.use(`/${API_PREFIX}/tenders`, json({ limit: MAX_TENDER_BODY }));
  // Meta and Thawani sign the very bytes.
  for (const path of ['message-statuses/whatsapp', 'card-payments/thawani'])
    app.use(`/${API_PREFIX}/${path}`, raw({ type: () => true, limit: MAX_STATUS_BODY }));
  app.useBodyParser('json', { limit: MAX_BODY });
  app.useBodyParser('urlencoded', { limit: MAX_BODY, extended: false });
  setApiPrefix(app);
  serveApiDocs(app);
  await app.init();

  // Nest answers for unknown addresses under the API's prefix only.
  app.use((_request: Request, response: Response) => {
    sendError(response, new Refusal('not_found'));
  });
}
