import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import type { Request, Response } from 'express';
import type { Observable } from 'rxjs';
import { fieldsOf } from './field.js';
import { isRecord } from './read-input.js';

const [MOST_NAMED, LONGEST_NAME] = [20, 60];

type Declared = Record<'query' | 'body', object | null>;

/** By their paths, such as `stops.0.adress`. */
function unknownIn(sent: unknown, inputClass: object | null, prefix = ''): string[] {
  if (Array.isArray(sent))
    return sent.flatMap((item, index) => unknownIn(item, inputClass, `${prefix}${index}.`));
  if (!isRecord(sent) || Object.keys(sent).length === 0) return [];
  const fields = fieldsOf(inputClass);
  return Object.entries(sent).flatMap(([name, value]) => {
    const spec = fields.get(name);
    if (!spec) return prefix + name;
    const [inner] = [spec.schema.type].flat();
    const isInput = typeof inner === 'function' && fieldsOf(inner).size > 0;
    return isInput ? unknownIn(value, inner, `${prefix}${name}.`) : [];
  });
}

function inputsOf(context: ExecutionContext): Declared {
  const [controller, method] = [context.getClass(), context.getHandler().name];
  const types = Reflect.getMetadata('design:paramtypes', controller.prototype as object, method) as object[];
  const parameters = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, method) ?? {}) as object;
  const inputs = types.flatMap((type, index) => (fieldsOf(type).size > 0 ? { type, index } : []));
  // A parameter that is neither is a `QueryOrBody`.
  const unless = (other: RouteParamtypes): object | null =>
    inputs.find(({ index }) => !(`${other}:${index}` in parameters))?.type ?? null;
  return { query: unless(RouteParamtypes.BODY), body: unless(RouteParamtypes.QUERY) };
}

/** A field that no input declares is dropped. This names it, so that a misspelt filter does not pass unnoticed. */
@Injectable()
export class IgnoredFieldsInterceptor implements NestInterceptor {
  private readonly declared = new WeakMap<object, Declared>();

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const inputs = this.declared.get(context.getHandler()) ?? inputsOf(context);
    this.declared.set(context.getHandler(), inputs);
    const { query, body } = context.switchToHttp().getRequest<Request<unknown, unknown, unknown>>();
    const isForm = isRecord(body) && !Buffer.isBuffer(body);
    const names = [...unknownIn(query, inputs.query), ...(isForm ? unknownIn(body, inputs.body) : [])];
    if (names.length > 0) {
      // The buffer mends half a surrogate pair, which could not be encoded.
      const shown = names
        .slice(0, MOST_NAMED)
        .map((name) => encodeURIComponent(Buffer.from(name.slice(0, LONGEST_NAME)).toString()));
      context.switchToHttp().getResponse<Response>().setHeader('X-Ignored-Fields', shown.join(', '));
    }
    return next.handle();
  }
}
