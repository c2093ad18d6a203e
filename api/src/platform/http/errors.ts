import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { Response } from 'express';
import { ERROR_STATUS } from '../../domain/error-status.js';
import { Refusal } from '../../domain/errors.js';
import { TooManyRequests } from '../access/rate-limits.js';
import { isDatabaseUnreachable } from '../database/database-errors.js';
import { StorageFull } from '../storage/storage-full.js';
import { Unavailable } from '../unavailable.js';
import type { ErrorView } from './error.views.js';

/** Slows down a loop that takes no notice of `Retry-After`, whose refusals would otherwise keep the process busy. */
const HASTE_PAUSE_MS = 250;

/** Nest, Express and its body parser each carry a status on their errors. */
function statusOf(error: unknown): unknown {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'status' in error ? error.status : undefined;
}

function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof StorageFull) return new Refusal('storage_full');
  if (error instanceof Unavailable || isDatabaseUnreachable(error)) return new Refusal('service_unavailable');
  const status = statusOf(error);
  if (status === 404) return new Refusal('not_found');
  if (status === 413) return new Refusal('request_too_large');
  return new Refusal(typeof status === 'number' && status < 500 ? 'malformed_request' : 'unknown_error');
}

export function sendError(response: Response, error: unknown): void {
  const { key, fields } = toRefusal(error);
  const status = ERROR_STATUS[key];
  // The request's log line carries the cause; the caller gets only the key.
  if (status >= 500) response.locals.fault = error;
  if (response.headersSent) {
    response.destroy();
    return;
  }
  if (error instanceof TooManyRequests) response.setHeader('Retry-After', error.retryAfterSeconds);
  const body: ErrorView = { status: 'error', error: key, message: key, errors: fields };
  response.status(status).setHeader('Cache-Control', 'no-store').type('json').json(body);
}

@Catch()
export class ErrorFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    if (error instanceof TooManyRequests) setTimeout(sendError, HASTE_PAUSE_MS, response, error);
    else sendError(response, error);
  }
}
