import { writeFile } from 'node:fs/promises';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../modules/app.module.js';
import { readCommonSettings } from '../platform/config/environment.js';
import { setApiPrefix } from '../platform/http/http-server.js';
import { describeApi } from './openapi/describe-api.js';

/** Nest insists on a `type` for every field, which would narrow a `oneOf` to its first choice. */
function withoutRedundantType(_key: string, value: unknown): unknown {
  return typeof value === 'object' && value !== null && 'oneOf' in value
    ? { ...value, type: undefined }
    : value;
}

const [target = 'openapi.json'] = process.argv.slice(2);

// In preview mode Nest builds no provider, so nothing connects and these settings are never used.
const config = { ...readCommonSettings({}), host: '', mongodbUri: '', redisUrl: '', jwtSecret: '' };
const app = await NestFactory.create(AppModule.with(config, { runsJobs: false }), {
  preview: true,
  logger: ['error'],
});
setApiPrefix(app);

await writeFile(target, `${JSON.stringify(describeApi(app), withoutRedundantType, 2)}\n`);
await app.close();
