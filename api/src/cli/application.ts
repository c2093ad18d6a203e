import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from '../modules/app.module.js';
import type { Clock } from '../platform/clock.js';
import type { Config } from '../platform/config/config.js';
import { migrate } from '../platform/database/migrate.js';
import { HTTP_OPTIONS, setUpHttp } from '../platform/http/http-server.js';
import { LiveBus } from '../platform/jobs/live-bus.js';
import { Log } from '../platform/log.js';
import { OperatorError } from '../platform/operator-error.js';

const REQUEST_GRACE_MS = 10_000;

export interface Running {
  stop(): Promise<void>;
}

/** The services without HTTP. The database is migrated first, since an index protects nothing until built. */
export async function openServices(
  config: Config,
  options: { runsJobs: boolean; clock?: Clock },
): Promise<INestApplicationContext> {
  await migrate(config.mongodbUri);
  return NestFactory.createApplicationContext(AppModule.with(config, options), {
    logger: new Log(config),
    abortOnError: false,
  });
}

export async function listen(config: Config, options: { runsJobs: boolean }): Promise<Running> {
  await migrate(config.mongodbUri);
  const app = await NestFactory.create<NestExpressApplication>(AppModule.with(config, options), {
    logger: new Log(config),
    abortOnError: false,
    ...HTTP_OPTIONS,
  });
  await setUpHttp(app);

  const server = app.getHttpServer();
  try {
    await new Promise<void>((resolve, reject) =>
      server.once('error', reject).listen(config.port, config.host, resolve),
    );
  } catch (error) {
    await app.close();
    throw new OperatorError(
      `Luban cannot listen on port ${config.port}; set another PORT. ${(error as Error).message}`,
    );
  }

  return {
    // Requests in hand finish first, then jobs, and the database closes last.
    async stop() {
      app.get(LiveBus).close();
      const idleCloser = setInterval(() => {
        server.closeIdleConnections();
      }, 100);
      const deadline = setTimeout(() => {
        server.closeAllConnections();
      }, REQUEST_GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(idleCloser);
      clearTimeout(deadline);
      await app.close();
    },
  };
}
