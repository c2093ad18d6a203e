import { applyDecorators, HttpCode, type NestInterceptor, type Type, UseInterceptors } from '@nestjs/common';
import {
  ApiConsumes,
  ApiExtension,
  ApiExtraModels,
  ApiHeader,
  ApiOperation,
  ApiResponse,
  type ApiResponseOptions,
  type ApiResponseSchemaHost,
  getSchemaPath,
} from '@nestjs/swagger';
import type { Response } from 'express';
import { map } from 'rxjs';
import type { ErrorKey } from '../../domain/errors.js';
import type { SyncedPage } from '../database/syncing.js';
import { ErrorView } from './error.views.js';

type Schema = ApiResponseSchemaHost['schema'];
type Answer = ApiResponseOptions & { status: number };

const FIELDS_HEADER = 'X-Fields';
const TOTAL_HEADER = 'X-Total-Count';
const TOTAL = {
  [TOTAL_HEADER]: { description: 'All matches, counted up to 10,000.', schema: { type: 'integer' } },
};

function reference(view: Type): Schema {
  return { $ref: getSchemaPath(view) };
}

export function Documented(summary: string, view: Type | undefined, answer: Answer): MethodDecorator {
  return applyDecorators(
    HttpCode(answer.status),
    ApiOperation({ summary }),
    ApiExtraModels(ErrorView, ...(view ? [view] : [])),
    ApiResponse({ description: 'Success.', ...answer }),
  );
}

/** Documents a route's own refusals. The tests fail on one that they meet and that is not documented. */
export function Refuses(...keys: (ErrorKey | ErrorKey[])[]): MethodDecorator {
  return ApiExtension('x-errors', [...new Set(keys.flat())]);
}

export function Reshaped(reshape: (result: never, response: Response) => unknown): MethodDecorator {
  const interceptor: NestInterceptor<never> = {
    intercept: (context, next) =>
      next.handle().pipe(map((result) => reshape(result, context.switchToHttp().getResponse<Response>()))),
  };
  return UseInterceptors(interceptor);
}

export function TakesBody(): MethodDecorator {
  return ApiConsumes('application/json', 'multipart/form-data');
}

/** Answers the bare record. */
export function Reads(summary: string, view: Type, status = 200): MethodDecorator {
  return Documented(summary, view, { status, schema: reference(view) });
}

/** Answers the bare record, or a JSON `null` where Nest would send an empty body. */
export function ReadsOrNull(summary: string, view: Type): MethodDecorator {
  return applyDecorators(
    Documented(summary, view, {
      status: 200,
      schema: { type: 'object', nullable: true, allOf: [reference(view)] },
    }),
    Reshaped((record: object | null, response) => {
      response.type('json');
      return JSON.stringify(record);
    }),
  );
}

/** Documents the header that `narrowed` follows. */
export function TakesFields(): MethodDecorator {
  const description = 'Only these fields of each record, with commas between.';
  return ApiHeader({ name: FIELDS_HEADER, required: false, description });
}

export function narrowed(records: object[], response: Response): object[] {
  const fields = response.req.get(FIELDS_HEADER);
  if (!fields) return records;
  const wanted = new Set(fields.split(',').map((field) => field.trim()));
  return records.map((record) =>
    Object.fromEntries(Object.entries(record).filter(([field]) => wanted.has(field))),
  );
}

function listOf(summary: string, view: Type, headers: Answer['headers']): MethodDecorator {
  return applyDecorators(
    Documented(summary, view, { status: 200, schema: { type: 'array', items: reference(view) }, headers }),
    TakesFields(),
    Reshaped(({ items, total, sync }: SyncedPage<object>, response) => {
      response.setHeader(TOTAL_HEADER, total);
      if (sync) response.set({ 'X-Next-Cursor': sync.nextCursor, 'X-Has-More': String(sync.hasMore) });
      return narrowed(items, response);
    }),
  );
}

/** Answers a `Page` as a bare array, with its total in a header. */
export function Lists(summary: string, view: Type): MethodDecorator {
  return listOf(summary, view, TOTAL);
}

/** As `Lists`, for a list that takes `updatedSince`. */
export function Syncs(summary: string, view: Type): MethodDecorator {
  const headers = {
    ...TOTAL,
    'X-Next-Cursor': {
      description: 'In a sync: the `cursor` of the next call, now or later.',
      schema: { type: 'string' },
    },
    'X-Has-More': {
      description: 'In a sync: whether to make the next call at once.',
      schema: { type: 'boolean' },
    },
  };
  return listOf(summary, view, headers);
}

function envelopeOf(message: string, view: Type | undefined): Schema {
  return {
    type: 'object',
    required: ['status', 'message', 'data'],
    properties: {
      status: { type: 'string', enum: ['success'] },
      message: { type: 'string', enum: [message] },
      data: view ? reference(view) : { type: 'object', nullable: true, enum: [null] },
    },
  };
}

/** Answers `{status: "success", message, data}`. */
export function Command(summary: string, message: string, view?: Type, status = 200): MethodDecorator {
  return applyDecorators(
    TakesBody(),
    Documented(summary, view, { status, schema: envelopeOf(message, view) }),
    Reshaped((data: object | undefined) => ({ status: 'success', message, data: data ?? null })),
  );
}

/** A `Command` whose record also stands at the top with an `id`, where ra-data-simple-rest's `create` looks for it. */
export function Creates(summary: string, message: string, view: Type): MethodDecorator {
  const id = { type: 'object', required: ['id'], properties: { id: { type: 'string' } } };
  return applyDecorators(
    TakesBody(),
    Documented(summary, view, {
      status: 201,
      schema: { allOf: [envelopeOf(message, view), reference(view), id] },
    }),
    Reshaped((data: { _id: string }) => ({ ...data, id: data._id, status: 'success', message, data })),
  );
}
